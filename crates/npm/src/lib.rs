//! The engine inside the npm package. `js/index.js` hands it strings, and parses its answers.

mod jobs;
mod options;

use ninefold_answer::{Listener, Remark};
use wasm_bindgen::prelude::*;

/// Smaller and faster than the standard library's allocator for wasm.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Does the `job` for `text`, with the JSON object `options`. It gives a JSON array of the answer,
/// the remarks, and the cause if it is refused. So nothing is thrown but a crash.
#[wasm_bindgen]
pub fn ask(job: &str, text: &str, options: &str) -> String {
    let mut reply = Reply::default();
    let refusal = jobs::run(job, text, options, &mut reply).err().map(|Refusal(cause)| cause);
    let answer = if refusal.is_none() { str::from_utf8(&reply.out) } else { Ok("null") };
    let answer = answer.expect("JSON is UTF-8");
    let remarks = serde_json::to_string(&reply.remarks).expect("they are strings");
    let refusal = serde_json::to_string(&refusal).expect("it is a string");
    format!("[{answer},{remarks},{refusal}]")
}

#[derive(Default)]
struct Reply {
    /// The answer, as JSON.
    out: Vec<u8>,
    remarks: Vec<String>,
}

impl Listener for Reply {
    fn hear(&mut self, remark: Remark) {
        self.remarks.push(remark.to_string());
    }
}

/// Why there is no answer.
struct Refusal(String);

impl<T: std::fmt::Display> From<T> for Refusal {
    fn from(cause: T) -> Self {
        Self(cause.to_string())
    }
}
