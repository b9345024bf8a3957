//! The part that the worker loads for a setter's orders, disguises and lists of solutions.

use ninefold_core::equivalence::{Shuffle, canonical};
use ninefold_core::generate::{OrderError, Walk};
use ninefold_core::rng::Rng;
use ninefold_core::{Grid, search};
use ninefold_game::protocol::{
    Disguise, Job, ListSolutions, MakeToOrder, Progress, Reply, Request, Transcript,
};

use crate::progress::in_percent;

pub(crate) fn run(request: Request, report: &mut dyn FnMut(Progress)) -> Reply {
    let watch = &mut in_percent(report);
    match request {
        Request::MakeToOrder(job) => job.answer(make(&job, watch).map_err(|it| it.message())),
        Request::Disguise(job) => job.answer(disguise(&job)),
        Request::ListSolutions(job) => job.answer(list(&job, watch)),
        _ => unreachable!("the worker passes on no other job"),
    }
}

fn make(job: &MakeToOrder, watch: &mut dyn FnMut(u8)) -> Result<Transcript, OrderError> {
    let mut walk = Walk::new(job.order, job.seed)?;
    loop {
        if let Some(puzzle) = walk.step()? {
            return Ok(Transcript::new(puzzle.rules(), *puzzle.clues()));
        }
        watch((100 * walk.tries.made / walk.tries.limit) as u8);
    }
}

fn disguise(Disguise { rules, clues, seed }: &Disguise) -> Transcript {
    let Some(seed) = *seed else {
        let least = canonical(rules, clues);
        return Transcript::new(&least.rules, least.grid);
    };
    let shuffle = Shuffle::new(rules, &mut Rng::new(seed));
    Transcript::new(shuffle.rules(), shuffle.grid(clues))
}

fn list(job: &ListSolutions, watch: &mut dyn FnMut(u8)) -> (Vec<Grid>, bool) {
    let (limit, mut list) = (job.limit as usize, Vec::new());
    for found in search::solutions(&job.rules, &job.grid) {
        match found {
            Ok(solution) if list.len() < limit => list.push(solution),
            _ => return (list, false),
        }
        watch((100 * list.len() / limit) as u8);
    }
    (list, true)
}
