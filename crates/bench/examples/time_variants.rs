//! The native contestant of `scripts/bench-variants.js`. For each puzzle on a line of its input it
//! prints the count and the milliseconds, as JSON.

use ninefold_bench::native::{processor_timed, timed};
use ninefold_bench::variant::Variant;

fn main() {
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let Some(variant) = Variant::read(&line) else {
            println!("null");
            continue;
        };
        // As the script times the others: the best of five runs, or of those that fit in 100 ms.
        let (mut count, mut best, mut spent) = (None, f64::INFINITY, 0.0);
        for _ in 0..5 {
            let ((found, passed), worked) = processor_timed(|| timed(|| variant.count()));
            (count, best, spent) = (found, best.min(passed).min(worked), spent + worked);
            if spent > 0.1 {
                break;
            }
        }
        let count = count.map_or("null".to_owned(), |count| count.to_string());
        println!(r#"{{"count":{count},"ms":{}}}"#, 1000.0 * best);
    }
}
