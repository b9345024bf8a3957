//! What follows the options in each help text. A line that ends in a colon is a heading.

pub(super) const SUDOKU: &str = "\
Examples:
  sudoku puzzle.txt                       # the solution, in nine lines
  sudoku count puzzles.txt                # the verdict on each puzzle of a list
  sudoku check typo.txt                   # what is wrong, and how to mend it
  sudoku generate --level hard | sudoku explain
  sudoku generate -n 24 --level easy | sudoku print -o class.pdf --answers
  sudoku generate --rules 6x6,jigsaw | sudoku print -o jigsaw.pdf

Exit status:
  0  done
  1  a puzzle lacks the one solution that the job needs, or an effort limit was reached
  2  unreadable input, a failed write or wrong usage";

pub(super) const SOLVE: &str = "\
Examples:
  sudoku solve puzzle.txt
  sudoku solve --format line puzzles.txt > solutions.txt
  sudoku solve --marks puzzle.txt  # its pencil marks are part of the puzzle";

pub(super) const COUNT: &str = "\
Examples:
  sudoku count puzzle.txt
  sudoku count --limit 1000 typo.txt                       # count up to a thousand
  sudoku count --format line puzzles.txt | sort | uniq -c  # how many have 0, 1 and more
  sudoku count --method textbook puzzle.txt                # as it is taught, with its steps
  sudoku count --rules diagonal puzzle.txt                 # a plain grid under other rules";

pub(super) const SOLUTIONS: &str = "\
Examples:
  sudoku solutions typo.txt
  sudoku solutions --limit 1000000 --format line typo.txt > all.txt";

pub(super) const HINT: &str = "\
Examples:
  sudoku hint puzzle.txt
  sudoku hint --plan puzzle.txt  # the fewest reveals that leave only singles
  sudoku hint --all --rank direct --format json puzzle.txt";

pub(super) const GENERATE: &str = "\
Examples:
  sudoku generate --level medium --symmetry rotate180
  sudoku generate --technique pointing                         # one to practise on
  sudoku generate --clues 20
  sudoku generate --rating 7.5-8.0 --symmetry mirror
  sudoku generate --pattern \"$(sudoku convert puzzle.txt)\"    # other digits in the same cells
  sudoku generate --rules 12x12,diagonal --format json         # with its rules, for other commands
  sudoku generate -n 100 --seed 7 --format line > hundred.txt  # the same ones every time";

pub(super) const RATE: &str = "\
Examples:
  sudoku rate puzzle.txt
  sudoku rate --format line puzzles.txt | paste - puzzles.txt | sort -n  # easiest first";

pub(super) const EXPLAIN: &str = "\
Examples:
  sudoku explain puzzle.txt
  sudoku explain puzzle.txt | head -n 1     # just the next step
  sudoku explain --all --eureka puzzle.txt  # every step from here, to post on a forum";

pub(super) const CHECK: &str = "\
Examples:
  sudoku check typo.txt    # the clues at fault, and single edits that mend it
  sudoku check puzzle.txt  # for a sound puzzle: its spare clues, symmetry and rating";

pub(super) const SCAN: &str = "\
Examples:
  sudoku scan photo.jpg
  sudoku scan --format json *.png  # with the doubtful cells and the pencil marks
  sudoku scan --grid 2 page.jpg    # another puzzle on the same page
  sudoku hint photo.jpg            # from where the player has got to";

pub(super) const CONVERT: &str = "\
Examples:
  sudoku convert --format line puzzle.txt  # any layout to one line
  sudoku convert --layout forum puzzle.txt
  sudoku convert --layout marks puzzle.txt
  sudoku convert --layout fpuzzles puzzle.txt  # with its rules, digits and marks";

pub(super) const CANONICAL: &str = "\
Examples:
  sudoku canonical puzzle.txt
  sudoku canonical --format line puzzles.txt | sort | uniq -d  # the forms that come twice";

pub(super) const DEDUPE: &str = "\
Examples:
  sudoku dedupe --format line puzzles.txt > different.txt";

pub(super) const SHUFFLE: &str = "\
Examples:
  sudoku shuffle --seed 7 puzzle.txt
  sudoku shuffle -n 24 puzzle.txt | sudoku print -o class.pdf  # the same task, and no copying";

pub(super) const PRINT: &str = "\
Examples:
  sudoku print puzzle.txt -o large.pdf --per-page 1 --paper letter
  sudoku print puzzle.txt -o puzzle.svg
  sudoku print -o class.pdf --section '24 easy' --answers --title 'Class 5b'
  sudoku print -o lesson.pdf --section '8 x-wing'
  sudoku print -o book.pdf --paper 6x9 --title-page --section '50 easy' --section '50 hard jigsaw'
  sudoku print puzzles.txt -o hints.pdf --base-url https://example.org/ninefold/";

pub(super) const COMPLETIONS: &str = "\
Examples:
  source <(sudoku completions bash)      # in ~/.bashrc
  sudoku completions zsh > _sudoku       # for a folder of $fpath
  sudoku completions fish > sudoku.fish  # for ~/.config/fish/completions";

pub(super) const MAN: &str = "\
Examples:
  sudoku man > sudoku.1  # read it with: man ./sudoku.1";
