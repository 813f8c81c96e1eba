//! The order of the regions: as written, but for those that name their place.

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::{RanchRules, Region};
use crate::engine::section::{Faults, Id, Table, id_at};
use crate::engine::text::list;

pub(super) const MOST_REGIONS: usize = 20;

impl Region {
    /// The key by which it names its place, and the region that it is beside.
    fn place(&self) -> Option<(&'static str, &Id)> {
        let after = self.after.as_ref().map(|id| ("after", id));
        after.or(self.before.as_ref().map(|id| ("before", id)))
    }
}

/// Reads the regions in the order of play. Those that cannot be placed come last, to be refused.
pub(super) fn regions<'de, D: Deserializer<'de>>(from: D) -> Result<Table<Region>, D::Error> {
    let mut regions = Table::<Region>::deserialize(from)?;
    let mut order: Vec<Id> = Vec::new();
    if regions.len() <= MOST_REGIONS {
        let fixed = regions.iter().filter(|(_, region)| region.place().is_none());
        fixed.for_each(|(id, _)| line_up(id, &regions, &mut order));
    }
    regions.sort_by_key(|id, _| order.iter().position(|other| other == id).unwrap_or(usize::MAX));
    Ok(regions)
}

/// Adds a region, with all that are placed beside it.
fn line_up(id: &Id, regions: &Table<Region>, order: &mut Vec<Id>) {
    let beside = |side| regions.iter().filter(move |(_, other)| other.place() == Some((side, id)));
    beside("before").for_each(|(other, _)| line_up(other, regions, order));
    order.push(id.clone());
    beside("after").for_each(|(other, _)| line_up(other, regions, order));
}

/// Whether each region has found its place.
pub(super) fn check(regions: &Table<Region>, faults: &mut Faults) -> bool {
    let found = faults.0.len();
    for (id, region) in regions {
        let Some((side, neighbour)) = region.place() else { continue };
        let key = format!("regions.{id}.{side}");
        if region.after.is_some() && region.before.is_some() {
            faults.at(format!("regions.{id}.before"), "give after or before, not both");
        }
        faults.refer(&key, neighbour, "regions", regions);
        let next = |id: &&Id| Some(regions.get(*id)?.place()?.1);
        let chain: Vec<&Id> =
            std::iter::successors(Some(neighbour), next).take(regions.len()).collect();
        match chain.iter().position(|&other| other == id) {
            Some(0) => faults.at(key, format!("{id} cannot come {side} itself")),
            Some(last) => {
                let ring = list([id].iter().chain(&chain[..last]), "and");
                faults.at(key, format!("{ring} are placed by each other; leave one unplaced"));
            }
            None => {}
        }
    }
    faults.0.len() == found
}

/// Laying a file over the rules puts its new regions last. If it spells out every region, this
/// gives `after` or `before` to those that it wrote elsewhere, so that saves keep the order too.
pub(super) fn keep_written(merged: &mut Value, file: &Value) -> Option<()> {
    let (regions, written) = (merged.get_mut("regions")?, file["regions"].as_object()?);
    let all = || regions.as_object().into_iter().flatten().filter(|(_, one)| one.is_object());
    if all().count() > MOST_REGIONS || all().any(|(id, _)| file["regions"][id]["name"].is_null()) {
        return None;
    }
    let is_free = |one: &Value| !one["after"].is_string() && !one["before"].is_string();
    let free: Vec<String> =
        all().filter(|(_, one)| is_free(one)).map(|(id, _)| id.clone()).collect();
    let places: Vec<usize> =
        written.keys().filter_map(|id| free.iter().position(|other| other == id)).collect();
    for (at, &place) in places.iter().enumerate() {
        // It has to move up, past a region that is written later.
        if places[at..].iter().any(|&later| later < place) {
            let (side, neighbour) = match at {
                0 => ("before", 0),
                _ => ("after", places[at - 1]),
            };
            regions[&free[place]][side] = free[neighbour].as_str().into();
        }
    }
    Some(())
}

impl RanchRules {
    /// What to tell a modder of each new region that has landed behind the built-in ones.
    pub(crate) fn unplaced_regions(&self, built_in: &Self) -> Vec<String> {
        let is_new = |id: &Id| !built_in.regions.contains_key(id);
        let Some(last) = self.regions.keys().rposition(|id| !is_new(id)) else { return Vec::new() };
        let unplaced = self.regions.iter().skip(last + 1).filter(|(_, one)| one.place().is_none());
        let last = id_at(&self.regions, last);
        let note = |(id, _): (&Id, &Region)| {
            format!(
                "ranch.regions.{id} names no place, so it comes after {last}. \
                 Give it after = \"ID\" or before = \"ID\" to choose one."
            )
        };
        unplaced.map(note).collect()
    }
}
