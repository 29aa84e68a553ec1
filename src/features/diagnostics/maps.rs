//! What is wrong with a cell map.

use super::Sink;
use crate::analysis::WordedWitness;
use crate::analysis::maps::{FundamentalMap, MapFault};
use crate::features::phrases;
use crate::syntax::{Code, WrittenMap};

pub(super) fn report(map: &WrittenMap, sink: &mut Sink) {
    let (Some((shape, places)), Err(fault)) = (&map.places, FundamentalMap::of(map)) else {
        return;
    };
    match fault {
        // The reader has reported that.
        MapFault::Unreadable => {}
        MapFault::NotAPermutation(faults) => {
            for &(cell, span) in places.iter().filter(|(cell, _)| faults.repeated.contains(cell)) {
                sink.add(Code::BadMap, span, || {
                    format!(
                        "this map repeats {cell}, and omits {}",
                        phrases::cells(&faults.omitted)
                    )
                });
            }
        }
        MapFault::NotFundamental(witness) => {
            let [a, b] = witness.places.map(|place| places[shape.index(place)]);
            for ((_, span), (other, other_span)) in [(a, b), (b, a)] {
                let message =
                    || format!("this map is not fundamental: {}", WordedWitness(&witness));
                let related = [(other_span, format!("{other} lands here"))];
                sink.add_with_related(Code::NotFundamental, span, message, related.into_iter());
            }
        }
    }
}
