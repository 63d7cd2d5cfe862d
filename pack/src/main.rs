//! Trunk's `post_build` hook: folds the wasm and its glue into `index.html`, so that one file runs
//! from disk, and gives a release its security policy.

use std::error::Error;
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use sha2::{Digest, Sha256};

const MAX_BYTES: usize = 359_000;
const BOOT: &str = include_str!("boot.js");

fn main() -> ExitCode {
    match run() {
        Ok(bytes) => {
            println!("Packed index.html: {bytes} bytes");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("Packing failed: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<usize, Box<dyn Error>> {
    let staging =
        PathBuf::from(env::var_os("TRUNK_STAGING_DIR").ok_or("run this through `trunk build`")?);
    let is_release = env::var("TRUNK_PROFILE")? == "release";
    let [page, glue, wasm] =
        ["index.html", "pathrace.js", "pathrace_bg.wasm"].map(|name| staging.join(name));

    let packed = pack(
        &fs::read_to_string(&page)?,
        &fs::read_to_string(&glue)?,
        &fs::read(&wasm)?,
        is_release,
    )?;
    fs::write(page, &packed)?;
    fs::remove_file(glue)?;
    fs::remove_file(wasm)?;
    Ok(packed.len())
}

/// A development build gets no policy, which would block `trunk serve` from reloading the page.
fn pack(page: &str, glue: &str, wasm: &[u8], is_release: bool) -> Result<String, Box<dyn Error>> {
    let script = squeeze(&format!("{glue}\n{BOOT}"));
    let mut page = squeeze(page);
    let wasm = if is_release {
        check_script(&script)?;
        page = fill(&page, "policy", &policy(&page, &script))?;
        smallest_gzip(wasm)?
    } else {
        quickest_gzip(wasm)?
    };
    let (length, digits) = (wasm.len(), base85(&wasm));
    let program = format!(
        "<script type=\"application/gzip\" id=\"wasm\" data-length=\"{length}\">{digits}</script>\n\
         <script>{script}</script>"
    );
    let page = fill(&page, "program", &program)?;
    if is_release && page.len() >= MAX_BYTES {
        return Err(format!(
            "the page has {} bytes, and must stay under {MAX_BYTES}",
            page.len()
        )
        .into());
    }
    Ok(page)
}

fn check_script(script: &str) -> Result<(), String> {
    // Underscores part words too, so that the names of wasm-bindgen's imports are caught.
    let has_word = |word| {
        script
            .split(|c: char| !c.is_ascii_alphanumeric())
            .any(|it| it == word)
    };
    if has_word("innerHTML") {
        return Err("the glue uses innerHTML. In `view!`, write static text as {\"text\"}".into());
    }
    if has_word("eval") || script.contains("new Function") {
        return Err("the glue uses eval or new Function".into());
    }
    Ok(())
}

fn policy(page: &str, script: &str) -> String {
    let hash = |text: &str| format!("'sha256-{}'", STANDARD.encode(Sha256::digest(text)));
    let sheets = page
        .split("<style")
        .skip(1)
        .filter_map(|rest| rest.split_once('>')?.1.split("</style>").next());
    let styles: Vec<String> = sheets.map(hash).collect();
    format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; \
         script-src {} 'wasm-unsafe-eval'; style-src {}; img-src data:; base-uri 'none'; form-action 'none'; \
         require-trusted-types-for 'script'; trusted-types 'none'\">",
        hash(script),
        styles.join(" "),
    )
}

fn fill(page: &str, slot: &str, content: &str) -> Result<String, String> {
    let marker = format!("<!-- pack: {slot} -->");
    let (before, after) = page
        .split_once(&marker)
        .ok_or(format!("index.html lacks {marker}"))?;
    Ok(format!("{before}{content}{after}"))
}

/// Drops indentation, blank lines, and comments that begin a line.
fn squeeze(source: &str) -> String {
    let mut in_comment = false;
    let is_code = |line: &&str| {
        let is_comment = in_comment || line.starts_with("/*");
        in_comment = is_comment && !line.ends_with("*/");
        !is_comment && !line.is_empty() && !line.starts_with("//")
    };
    source
        .lines()
        .map(str::trim)
        .filter(is_code)
        .collect::<Vec<_>>()
        .join("\n")
}

/// Five digits for every four bytes, which is 19 kB less than base64 here. The digits run from `)`
/// up, and `~` stands in for `<`, so that nothing in them can end the element that holds them.
fn base85(bytes: &[u8]) -> String {
    let group = |chunk: &[u8]| {
        let word = (0..4).fold(0, |word, nth| {
            word << 8 | u32::from(*chunk.get(nth).unwrap_or(&0))
        });
        [4, 3, 2, 1, 0].map(|place| char::from(b')' + (word / 85_u32.pow(place) % 85) as u8))
    };
    let digits: String = bytes.chunks(4).flat_map(group).collect();
    digits.replace('<', "~")
}

fn smallest_gzip(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let options = zopfli::Options {
        iteration_count: NonZero::new(5).expect("5 is not 0"),
        ..Default::default()
    };
    let mut packed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed)?;
    Ok(packed)
}

/// Uncompressed blocks: a development build is large, and its size does not matter.
fn quickest_gzip(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut encoder = zopfli::GzipEncoder::new(
        Default::default(),
        zopfli::BlockType::Uncompressed,
        Vec::new(),
    )?;
    std::io::Write::write_all(&mut encoder, bytes)?;
    encoder.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str =
        "<!-- pack: policy -->\n<style>\n  /* why */\n  a{}\n</style>\n<!-- pack: program -->";

    #[test]
    fn forbidden_glue_fails_a_release() {
        for glue in [
            "a.innerHTML = b",
            "eval(a)",
            "__wbg_eval_1f: f",
            "new Function(a)",
        ] {
            assert!(pack(PAGE, glue, b"wasm", true).is_err(), "{glue}");
        }
        assert!(pack(PAGE, "evaluate(a)", b"wasm", true).is_ok());
    }

    #[test]
    fn base85_pads_with_zeros_and_never_opens_a_tag() {
        assert_eq!(base85(&[0, 0, 0, 84, 0, 0, 0, 19, 0]), "))))}))))~)))))");
    }

    #[test]
    fn an_oversized_page_fails_a_release() {
        let error = pack(PAGE, &"a;".repeat(MAX_BYTES / 2), b"wasm", true).unwrap_err();
        assert!(error.to_string().contains("must stay under 359000"));
    }

    #[test]
    fn the_policy_names_the_style_sheet_as_it_is_shipped() {
        let page = pack(PAGE, "", b"wasm", true).unwrap();
        assert!(page.contains("<style>\na{}\n</style>"));
        assert!(page.contains(&STANDARD.encode(Sha256::digest("\na{}\n"))));
        assert!(
            !pack(PAGE, "", b"wasm", false)
                .unwrap()
                .contains("Content-Security-Policy")
        );
    }
}
