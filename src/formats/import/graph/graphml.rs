//! GraphML, as networkx, Gephi and yEd write it.

use std::collections::HashMap;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::attributes::{Attribute, Source};
use crate::formats::own::graph::listing::{Listing, Way};

/// A `node` or an `edge` that is still open. A node may hold a graph of its own.
struct Element<'a> {
    /// The node's id, or the edge's two ends.
    ids: Vec<String>,
    way: Way,
    data: Vec<(String, String)>,
    source: Source<'a>,
}

#[derive(Default)]
struct Document<'a> {
    listing: Listing,
    labels: HashMap<String, String>,
    /// The name of each key, and what it is for.
    keys: HashMap<String, [String; 2]>,
    last_key: String,
    /// What a default is for, its name and its value.
    defaults: Vec<[String; 3]>,
    is_undirected: Option<bool>,
    open: Vec<Element<'a>>,
}

pub fn read(text: &str) -> Option<Listing> {
    (text.trim_start().starts_with('<') && text.contains("<graphml")).then_some(())?;
    let (mut reader, mut document) = (Reader::from_str(text), Document::default());
    let (mut line, mut content, mut key) = (1, "", String::new());
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event();
        let raw = text
            .get(start..reader.buffer_position() as usize)
            .unwrap_or("");
        match event {
            Ok(Event::Start(tag)) => {
                key = attribute(&tag, "key").unwrap_or(key);
                content = &text[start + raw.len()..];
                document.begin(&tag, (raw, line));
            }
            Ok(Event::Empty(tag)) => {
                document.begin(&tag, (raw, line));
                document.end(tag.local_name().as_ref(), "", "");
            }
            Ok(Event::End(tag)) => {
                let inside = &content[..content.len().saturating_sub(text.len() - start)];
                document.end(tag.local_name().as_ref(), &key, inside.trim());
                content = "";
            }
            Ok(Event::Eof)
                if raw.is_empty()
                    && text.trim_end().ends_with('>')
                    && text.contains("</graphml") =>
            {
                break;
            }
            Ok(Event::Eof) | Err(_) => {
                document.listing.refuse(
                    line,
                    "this is not XML. Is a quote or a closing tag missing?",
                );
                break;
            }
            Ok(_) => {}
        }
        line += raw.matches('\n').count();
    }
    document.listing.usage.take(text);
    document.listing.show_labels(&document.labels);
    Some(document.listing)
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let found = tag.try_get_attribute(name).ok()??;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into())
}

impl<'a> Document<'a> {
    fn begin(&mut self, tag: &BytesStart, source: Source<'a>) {
        let get = |name| attribute(tag, name).unwrap_or_default();
        let (ids, is_undirected) = match tag.local_name().as_ref() {
            "key" => {
                self.last_key = get("id");
                let name = attribute(tag, "attr.name").unwrap_or(get("id"));
                self.keys.insert(get("id"), [name, get("for")]);
                return;
            }
            "graph" if self.is_undirected.is_none() => {
                return self.is_undirected = Some(get("edgedefault") == "undirected");
            }
            "graph" | "hyperedge" if self.open.is_empty() => {
                return self.listing.usage.doubt(source.0);
            }
            "node" => (vec![get("id")], None),
            "edge" => (
                vec![get("source"), get("target")],
                attribute(tag, "directed").map(|it| it == "false" || it == "0"),
            ),
            _ => return,
        };
        let way = if is_undirected.or(self.is_undirected) == Some(true) {
            Way::Both
        } else {
            Way::One
        };
        let defaults = self
            .defaults
            .iter()
            .filter(|[kind, ..]| kind == tag.local_name().as_ref() || kind == "all");
        let mut data: Vec<_> = defaults
            .take(20)
            .map(|[_, name, value]| (name.clone(), value.clone()))
            .collect();
        data.extend(attribute(tag, "weight").map(|weight| ("weight".into(), weight)));
        self.open.push(Element {
            ids,
            way,
            data,
            source,
        });
    }

    fn end(&mut self, tag: &str, key: &str, content: &str) {
        let value = escape::unescape(content).map_or(content.into(), String::from);
        let known = self.keys.get(if tag == "default" {
            &*self.last_key
        } else {
            key
        });
        match (tag, self.open.last_mut(), known) {
            ("default", _, Some([name, kind])) => {
                self.defaults.push([kind.clone(), name.clone(), value])
            }
            ("data" | "NodeLabel" | "EdgeLabel", Some(element), _) if !value.is_empty() => {
                let name = if tag == "data" {
                    known.map_or(key, |[name, _]| name)
                } else {
                    "label"
                };
                element.data.truncate(50);
                element.data.retain(|(old, _)| old != name);
                element.data.push((name.into(), value));
            }
            ("node" | "edge", ..) => self
                .open
                .pop()
                .into_iter()
                .for_each(|element| self.add(element)),
            _ => {}
        }
    }

    fn add(
        &mut self,
        Element {
            ids,
            way,
            data,
            source,
        }: Element,
    ) {
        let data: Vec<Attribute> = data
            .iter()
            .map(|(name, value)| (&**name, &**value))
            .collect();
        if let [from, to] = &ids[..] {
            return self.listing.edge_with([from, to], &data, way, source);
        }
        self.listing.node(&ids[0], source.1);
        let shown = self.listing.describe(&ids[0], &data, source);
        self.labels
            .extend(shown.map(|shown| (ids[0].clone(), shown.into())));
    }
}
