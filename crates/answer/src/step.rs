//! A step as JSON, with all that a program needs to draw it.

use ninefold_core::logic::{self, Evidence, Link, Node, Part, Position, Role, Step};
use ninefold_core::{CellSet, House, HouseKind, Language};
use serde::Serialize;

use crate::JsonCell;
use crate::shapes::Rated;

#[derive(Serialize)]
pub(crate) struct JsonStep {
    technique: &'static str,
    rating: f64,
    text: String,
    place: Vec<JsonCell>,
    eliminate: Vec<JsonCell>,
    eureka: String,
    evidence: JsonEvidence,
}

impl JsonStep {
    /// For a `step` that applies at `position`.
    pub(crate) fn new(step: &Step, position: &Position, language: &Language) -> Self {
        Self {
            technique: step.technique().slug(),
            rating: Rated::new(step.rating()).rating,
            text: step.text_in(language),
            place: step.place().into_iter().map(Into::into).collect(),
            eliminate: step.eliminate().iter().copied().map(Into::into).collect(),
            eureka: logic::eureka(step, position),
            evidence: step.evidence().into(),
        }
    }
}

#[derive(Serialize)]
struct JsonEvidence {
    houses: Vec<JsonHouse>,
    covers: Vec<JsonHouse>,
    cells: Vec<JsonCell>,
    candidates: Vec<JsonMark>,
    links: Vec<JsonLink>,
    parts: Vec<JsonPart>,
}

impl From<&Evidence> for JsonEvidence {
    fn from(evidence: &Evidence) -> Self {
        let houses = |houses: &[House]| houses.iter().copied().map(Into::into).collect();
        let marks = evidence.marks().iter();
        Self {
            houses: houses(evidence.houses()),
            covers: houses(evidence.covers()),
            cells: cells(evidence.cells()),
            candidates: marks.map(|&(at, it)| JsonMark { at: at.into(), role: role(it) }).collect(),
            parts: evidence.parts().iter().map(Into::into).collect(),
            links: evidence.links().iter().copied().map(Into::into).collect(),
        }
    }
}

#[derive(Serialize)]
struct JsonHouse {
    kind: &'static str,
    number: usize,
}

impl From<House> for JsonHouse {
    fn from(house: House) -> Self {
        let kind = match house.kind() {
            HouseKind::Row => "row",
            HouseKind::Column => "column",
            HouseKind::Box => "box",
            HouseKind::Region => "region",
            HouseKind::FallingDiagonal => "falling-diagonal",
            HouseKind::RisingDiagonal => "rising-diagonal",
            HouseKind::Extra => "extra-region",
            HouseKind::Group => "group",
        };
        Self { kind, number: house.number() + 1 }
    }
}

#[derive(Serialize)]
struct JsonMark {
    #[serde(flatten)]
    at: JsonCell,
    role: &'static str,
}

const fn role(role: Role) -> &'static str {
    match role {
        Role::Pattern => "pattern",
        Role::Partner => "partner",
        Role::Fin => "fin",
        Role::On => "on",
        Role::Off => "off",
    }
}

#[derive(Serialize)]
struct JsonLink {
    from: JsonNode,
    to: JsonNode,
    strong: bool,
}

impl From<Link> for JsonLink {
    fn from(link: Link) -> Self {
        let node = |node: Node| JsonNode { digit: node.digit().get(), cells: cells(node.cells()) };
        Self { from: node(link.from()), to: node(link.to()), strong: link.is_strong() }
    }
}

#[derive(Serialize)]
struct JsonNode {
    digit: u8,
    cells: Vec<JsonCell>,
}

#[derive(Serialize)]
struct JsonPart {
    name: &'static str,
    cells: Vec<JsonCell>,
    candidates: Vec<JsonCell>,
}

impl From<&Part> for JsonPart {
    fn from(part: &Part) -> Self {
        let candidates = part.candidates().iter().copied().map(Into::into).collect();
        Self { name: part.name().slug(), cells: cells(part.cells()), candidates }
    }
}

fn cells(cells: CellSet) -> Vec<JsonCell> {
    cells.iter().map(Into::into).collect()
}
