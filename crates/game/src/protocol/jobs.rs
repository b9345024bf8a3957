//! Every job that the page can give a worker, with the type of its answer.

use ninefold_core::diagnose::{Diagnosis, SumRepair};
use ninefold_core::generate::{Goal, Order};
use ninefold_core::hint::Ranking;
use ninefold_core::logic::{AllSteps, Rating, Step, Technique};
use ninefold_core::search::TrueCandidates;
use ninefold_core::{
    Candidates, Grid, Language, Message, Preset, Puzzle, Rules, Solutions, Symmetry, Undecided,
};
use serde::{Deserialize, Serialize};

use super::course::{Attempt, Chapter, Exercise, Instance, Task, Verdict};
use super::{Job, Pack, PageSetup, Pick, QrPicture, Reading, Text, Transcript};

/// Declares a struct for each job, its [`Job`] implementation and its variant of [`Request`].
macro_rules! jobs {
    ($($(#[$doc:meta])* $job:ident { $($field:ident: $type:ty),* $(,)? } -> $answer:ty;)*) => {
        /// A message to a worker: any one job.
        #[derive(Clone, PartialEq, Serialize, Deserialize)]
        #[allow(clippy::large_enum_variant, reason = "a request is encoded as soon as it is made")]
        pub enum Request {
            $($(#[$doc])* $job($job),)*
        }

        $(
            $(#[$doc])*
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
            #[allow(missing_docs, reason = "the job's comment explains its fields")]
            pub struct $job {
                $(pub $field: $type,)*
            }

            impl Job for $job {
                type Answer = $answer;
            }

            impl From<$job> for Request {
                fn from(job: $job) -> Self {
                    Self::$job(job)
                }
            }
        )*
    };
}

jobs! {
    /// Solves `grid`, stopping at the second solution.
    Solve { rules: Rules, grid: Grid } -> Result<Solutions, Undecided>;
    /// Fills the cells that are the same in every solution. `None` if none is found.
    Forced { rules: Rules, grid: Grid } -> Option<Grid>;
    /// Reads `text`, and gives one of the puzzles in it.
    Read { text: Text, pick: Pick } -> Reading;
    /// Writes `cells` into the list `text` at `index`, and gives the new text and their place in
    /// it. `None` if the rest of the list would not read as before.
    Rewrite { text: Text, index: usize, cells: Transcript } -> Option<(String, usize)>;
    /// Counts the solutions of each puzzle of `text` up to 2, with `None` for a damaged one.
    Count { text: Text } -> Vec<Option<Result<u64, Undecided>>>;
    /// Packs a puzzle for a link to f-puzzles or SudokuPad, and also gives its JSON.
    PackFpuzzles { rules: Rules, clues: Grid, about: ninefold_core::text::About } -> (String, String);
    /// Reads the grid of `picture` that `aim` names.
    Scan { picture: super::Picture, aim: super::Aim } -> Result<super::Scanned, super::ScanRefusal>;
    /// Draws `text` as a QR code. `None` if it is too long for one.
    DrawQr { text: String } -> Option<QrPicture>;
    /// Says what is wrong with `grid`, or what a setter would ask about it.
    /// `None` if the search cannot tell.
    Diagnose { rules: Rules, grid: Grid } -> Option<Diagnosis>;
    /// Finds the cages of which another sum gives a killer exactly one solution.
    RepairSums { rules: Rules, grid: Grid } -> Vec<SumRepair>;
    /// Finds the digits that each cell has in some solution.
    FindCandidates { rules: Rules, grid: Grid } -> TrueCandidates;
    /// Adds the clues that `grid` lacks or takes out its spare ones, keeping to `symmetry`.
    /// `None` if it has no solution.
    Settle { rules: Rules, grid: Grid, symmetry: Symmetry } -> Option<Grid>;
    /// Makes a puzzle that meets `order`, or says why not.
    MakeToOrder { order: Order, seed: u64 } -> Result<Transcript, Message>;
    /// Shuffles a puzzle into an equivalent one or, without a seed, gives the least of them.
    Disguise { rules: Rules, clues: Grid, seed: Option<u64> } -> Transcript;
    /// Lists up to `limit` solutions, and says whether those are all.
    ListSolutions { rules: Rules, grid: Grid, limit: u32 } -> (Vec<Grid>, bool);
    /// Makes a PDF, or says which setting cannot be printed.
    Print { pack: Pack, setup: PageSetup, language: Language } -> Result<Vec<u8>, Message>;
    /// Makes the puzzles of `pack`, for a preview.
    SamplePack { pack: Pack } -> Result<Vec<Puzzle>, Message>;
    /// Draws the first page of puzzles as SVG. A new pack starts with `sample`.
    PreviewPrint { print: Print, sample: Vec<Puzzle> } -> Result<String, Message>;
    /// Checks a font file, and names the fonts in it.
    OpenFont { font: super::UserFont } -> Result<Vec<String>, Message>;
    /// Has the part for Enter puzzle loaded, and does nothing else.
    LoadEditor {} -> ();
    /// Gives the contents of the course.
    ListChapters {} -> Vec<Chapter>;
    /// Gives a drill of the lesson with this id or, without a seed, its example.
    SetExercise { lesson: String, seed: Option<u64> } -> Option<Exercise>;
    /// Says whether `attempt` answers a drill, and if not, why.
    JudgeDrill { position: NextStep, task: Task, instances: Vec<Instance>, attempt: Attempt } -> Verdict;
    /// Follows Explain from the clues to the position at which it shows `technique`.
    Reach { puzzle: Puzzle, technique: Technique } -> Option<NextStep>;
    /// Rates `puzzle` at once. If it needs nested chains, that gives a lower bound.
    Rate { puzzle: Puzzle } -> Rating;
    /// Rates with nested chains too, which may take seconds. `None` unless there is one solution.
    RateFully { rules: Rules, clues: Grid } -> Option<Rating>;
    /// Ranks the reveals on `board`.
    Hints { puzzle: Puzzle, board: Grid } -> Ranking;
    /// Finds the easiest step from `board` with only `candidates` left. `None` unless that is on
    /// the way to the solution.
    NextStep { puzzle: Puzzle, board: Grid, candidates: Candidates } -> Option<Step>;
    /// Lists the steps at `position`. There are none unless it is on the way to the solution.
    ListSteps { position: NextStep } -> AllSteps;
    /// Finds the steps that the next digit needs. There are none where `NextStep` has none.
    NextDigit { from: NextStep } -> Vec<Step>;
    /// Counts the textbook search's steps to its first solution, or its end. `None` past `max_steps`.
    CountSteps { rules: Rules, grid: Grid, max_steps: u64 } -> Option<u64>;
    /// Makes a puzzle that meets `goal`; for a technique, a practice game of the course.
    /// `None` if the search runs out of effort.
    Generate { preset: Preset, goal: Goal, symmetry: Symmetry, seed: u64 } -> Option<Puzzle>;
}
