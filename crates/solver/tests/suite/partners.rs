//! Solvers that share a task by parcels, as a browser's workers do. Here they run in lockstep.

use std::task::Poll;

use nimlab::search::Partner;
use nimlab::{Analysis, Analyze, Fuel, Nimber, Options, Solver, Task};

use crate::{NO_BOOK, analyze, position};

/// The leader's answer and its nodes. Only every `period`-th round of parcels arrives.
fn share(text: &str, options: Options, count: u8, period: usize) -> (Analysis, u64) {
    let mut crew: Vec<_> = (0..count)
        .map(|rank| {
            let mut solver = Solver::default();
            let task = Analyze::new(&position(text), options).unwrap();
            (Partner::join(rank, &mut solver), solver, Some(task))
        })
        .collect();
    let (mut nodes, mut round) = (0, 0);
    loop {
        round += 1;
        let parcels: Vec<_> = crew.iter_mut().map(|(it, solver, _)| it.write(solver)).collect();
        for (rank, (partner, solver, task)) in crew.iter_mut().enumerate() {
            for (sender, parcel) in parcels.iter().enumerate() {
                if sender != rank && round % period == 0 {
                    partner.read(parcel, solver);
                }
            }
            let mut fuel = Fuel::new(300);
            let Some(step) = task.as_mut().map(|task| task.advance(solver, &mut fuel)) else {
                continue;
            };
            nodes += if rank == 0 { fuel.spent() } else { 0 };
            match step {
                Poll::Ready(analysis) if rank == 0 => return (analysis.unwrap(), nodes),
                Poll::Ready(_) => *task = None,
                Poll::Pending => {}
            }
        }
    }
}

fn nodes_for(text: &str, solver: &mut Solver) -> (Analysis, u64) {
    let mut fuel = Fuel::new(u64::MAX);
    let step = Analyze::new(&position(text), NO_BOOK).unwrap().advance(solver, &mut fuel);
    let Poll::Ready(Ok(analysis)) = step else { panic!("{text} is not solved") };
    (analysis, fuel.spent())
}

#[test]
fn a_helper_spares_the_leader_a_quarter_of_a_search_or_of_a_survey() {
    for (text, options) in [("cram 5x8", NO_BOOK), ("cram 5x7", NO_BOOK.moves(true))] {
        let [(alone, before), (helped, after)] = [1, 2].map(|count| share(text, options, count, 1));
        assert_eq!(helped, alone);
        assert!(4 * after < 3 * before, "{text}: {after} nodes with help, {before} without");
    }
}

#[test]
fn lost_parcels_change_no_answer() {
    let sum = "cram 4x7 + poset divisors 720";
    for text in ["cram 5x6", "misere cram 4x6", "cram 4x5 no-mirror", sum] {
        let options = NO_BOOK.moves(true);
        let alone = analyze(&position(text), options, &mut Solver::default());
        assert_eq!(share(text, options, 4, 3).0, alone, "{text}");
    }
}

#[test]
fn a_newcomer_learns_earlier_facts_under_their_own_games() {
    let texts = ["cram 4x7", "misere cram 4x7"];
    let (mut leader, mut newcomer) = (Solver::default(), Solver::default());
    let alone = texts.map(|text| nodes_for(text, &mut leader));
    assert_ne!(alone[0].0.grundy, alone[1].0.grundy);
    // The two tables meet the games in different orders.
    nodes_for("misere cram 3x4", &mut newcomer);
    let parcel = Partner::join(0, &mut leader).write(&mut leader);
    Partner::join(1, &mut newcomer).read(&parcel, &mut newcomer);
    for (text, (analysis, before)) in texts.into_iter().zip(alone) {
        let (found, after) = nodes_for(text, &mut newcomer);
        assert_eq!(found, analysis);
        assert!(10 * after < before, "{text}: {after} nodes, and {before} at first");
    }
}

#[test]
fn confining_a_table_never_empties_it() {
    let solver = &mut Solver::default();
    let (_, first) = nodes_for("cram 5x6", solver);
    assert!(!solver.confine_table(1 << 10));
    assert!(10 * nodes_for("cram 5x6", solver).1 < first);

    let small = &mut Solver::default();
    assert!(small.confine_table(1 << 15));
    assert_eq!(nodes_for("cram 5x6", small).0.grundy, Some(Nimber(2)));
    assert!(small.confine_table(1 << 15));
}
