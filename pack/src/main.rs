//! Trunk's `post_build` hook: folds the style sheets, the wasm and its glue into `index.html`, so that
//! one file runs from disk, and gives a release its security policy.

use std::error::Error;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

/// A guard against accidents. What users feel is the time to open, which `scripts/bench` measures.
const MAX_BYTES: usize = 2_500_000;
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

    let source = PathBuf::from(env::var("TRUNK_SOURCE_DIR")?);
    let packed = pack(
        &with_imports(&fs::read_to_string(&page)?, |name| {
            fs::read_to_string(source.join(name))
        })?,
        &fs::read_to_string(&glue)?,
        &without_folders(fs::read(&wasm)?),
        is_release,
    )?;
    fs::write(page, &packed)?;
    fs::remove_file(glue)?;
    fs::remove_file(wasm)?;
    Ok(packed.len())
}

/// A development build gets no policy, which would block `trunk serve` from reloading the page.
fn pack(page: &str, glue: &str, wasm: &[u8], is_release: bool) -> Result<String, Box<dyn Error>> {
    let script = format!("{glue}\n{BOOT}");
    let mut page = page.to_owned();
    if is_release {
        check_script(&script)?;
        page = fill(&page, "policy", &policy(&page, &script))?;
    }
    let wasm = STANDARD.encode(gzip(wasm, is_release)?);
    let program = format!(
        "<script type=\"application/gzip\" id=\"wasm\">{wasm}</script>\n<script>{script}</script>"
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

/// A panic's location in a dependency is a path that begins with the builder's own folders. Cargo can
/// remap those only by flags that name them, which a plain `trunk build` would not pass. So this
/// overwrites them with slashes. They keep their length, since the wasm refers to them by position.
fn without_folders(mut wasm: Vec<u8>) -> Vec<u8> {
    let home = env::home_dir().unwrap_or_default();
    let cargo = env::var_os("CARGO_HOME").map_or(home.join(".cargo"), PathBuf::from);
    let registries = cargo.join("registry").join("src").read_dir();
    let mut folders: Vec<PathBuf> = registries
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect();
    folders.extend(env::var_os("TRUNK_SOURCE_DIR").map(PathBuf::from));
    folders.extend([cargo, home]);
    // A folder as short as `/` would match much besides paths.
    for folder in folders.iter().filter(|folder| folder.parent().is_some()) {
        blank_out(&mut wasm, folder.join("").as_os_str().as_encoded_bytes());
    }
    wasm
}

fn blank_out(bytes: &mut [u8], text: &[u8]) {
    let places: Vec<usize> = memchr::memmem::find_iter(bytes, text).collect();
    for at in places {
        bytes[at..at + text.len()].fill(b'/');
    }
}

/// Zopfli takes some seconds, and saves 4%.
fn gzip(bytes: &[u8], is_release: bool) -> io::Result<Vec<u8>> {
    if !is_release {
        let mut quick = GzEncoder::new(Vec::new(), Compression::fast());
        quick.write_all(bytes)?;
        return quick.finish();
    }
    let (mut packed, options) = (
        Vec::new(),
        zopfli::Options {
            iteration_count: NonZero::<u64>::MIN,
            ..Default::default()
        },
    );
    zopfli::compress(options, zopfli::Format::Gzip, bytes, &mut packed)?;
    Ok(packed)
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

/// Puts each style sheet in place of its `@import`, which would be a request.
fn with_imports(page: &str, read: impl Fn(&str) -> io::Result<String>) -> io::Result<String> {
    let expand = |line: &str| {
        let name = line
            .strip_prefix("@import \"")
            .and_then(|rest| rest.strip_suffix("\";"));
        name.map_or_else(|| Ok(format!("{line}\n")), &read)
    };
    page.lines().map(expand).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: &str = "<!-- pack: policy -->\n<style>\na{}\n</style>\n<!-- pack: program -->";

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
    fn the_builders_home_is_not_in_the_page() {
        let path = env::home_dir().unwrap().join("leptos").join("lib.rs");
        let wasm = format!("before{}after", path.display());
        let cleaned = String::from_utf8(without_folders(wasm.clone().into())).unwrap();
        assert_eq!(cleaned.len(), wasm.len());
        assert_eq!(cleaned.replace(['/', '\\'], ""), "beforeleptoslib.rsafter");
    }

    #[test]
    fn an_import_becomes_its_style_sheet() {
        let page = with_imports("<style>\n@import \"a.css\";\n</style>", |name| {
            Ok(format!("{name}{{}}\n"))
        });
        assert_eq!(page.unwrap(), "<style>\na.css{}\n</style>\n");
    }

    #[test]
    fn an_oversized_page_fails_a_release() {
        let error = pack(PAGE, &"a;".repeat(MAX_BYTES / 2), b"wasm", true).unwrap_err();
        assert!(error.to_string().contains("must stay under 2500000"));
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
