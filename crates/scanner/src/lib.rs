//! The part that the worker loads for its first picture.

use ninefold_game::protocol::{
    Aim, Corners, Job, Picture, Progress, Reply, Request, Scan, ScanRefusal, Scanned, ScannedCell,
};
use ninefold_scan::{self as reader, Cause, Point, Reading, Refusal};

/// Answers a request that `ninefold-worker` has passed on.
pub fn run(request: Request, _: &mut dyn FnMut(Progress)) -> Reply {
    match request {
        Request::Scan(job) => job.answer(scan(&job).map_err(|refusal| ScanRefusal {
            reason: refusal.cause.message(),
            corners: refusal.corners.map(rounded),
        })),
        _ => unreachable!("the worker passes on no other job"),
    }
}

fn scan(Scan { picture, aim }: &Scan) -> Result<Scanned, Refusal> {
    let (width, height) = (picture.width as usize, picture.height as usize);
    let picture = reader::Picture::from_rgba(width, height, &picture.rgba).ok_or(Cause::NoGrid)?;
    let aim = match *aim {
        Aim::Prominent => reader::Aim::Prominent,
        Aim::Grid(index) => reader::Aim::Grid(index),
        Aim::Corners(at) => reader::Aim::Corners(at.map(|[x, y]| Point::new(x as f32, y as f32))),
    };
    let scan = reader::scan(&picture, aim)?;
    let cell = |Reading { digit, is_clue, marks, doubtful }| ScannedCell {
        digit,
        is_clue,
        marks,
        doubtful,
    };
    let (width, height) = scan.straightened.size();
    let rgba = scan.straightened.to_rgba();
    Ok(Scanned {
        cells: scan.cells.map(cell).into(),
        grids: scan.grids.into_iter().map(rounded).collect(),
        corners: rounded(scan.corners),
        straightened: Picture { width: width as u32, height: height as u32, rgba },
    })
}

fn rounded(corners: reader::Corners) -> Corners {
    corners.map(Point::rounded)
}
