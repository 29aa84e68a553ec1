//! What is wrong with a cell map.

use super::Sink;
use super::grids::list;
use crate::analysis::maps::{self, MapFault};
use crate::syntax::{Code, WrittenMap};

pub fn report(map: &WrittenMap, sink: &mut Sink) {
    let (Some((shape, places)), Err(fault)) = (&map.places, maps::symmetry(map)) else { return };
    let start = sink.start;
    match fault {
        MapFault::Unreadable => {}
        MapFault::NotAPermutation(faults) => {
            for &(cell, span) in places.iter().filter(|(cell, _)| faults.repeated.contains(cell)) {
                sink.add(Code::BadMap, span, || {
                    format!("this map repeats {cell}, and omits {}", list(&faults.omitted))
                });
            }
        }
        MapFault::NotFundamental(witness) => {
            let [a, b] = witness.places.map(|place| places[shape.index(place)]);
            for ((_, span), (other, other_span)) in [(a, b), (b, a)] {
                sink.add_related(Code::NotFundamental, span, || {
                    let related = vec![(other_span.shifted(start), format!("{other} lands here"))];
                    (format!("this map is not fundamental: {}", maps::describe(&witness)), related)
                });
            }
        }
    }
}
