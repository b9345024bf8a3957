//! The engine behind a Web Worker. `static/worker.js` loads it and hands it each message.

mod course;
mod font;
mod generate;
mod jobs;
mod orders;
mod progress;
mod steps;

use js_sys::Uint8Array;
use ninefold_game::protocol::{BUILD, Reply, decode, encode};
use wasm_bindgen::prelude::*;

/// Smaller and faster than the standard library's allocator for wasm.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = postMessage)]
    fn post_message(bytes: Uint8Array);

    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(text: &str);
}

/// Tells the page that this worker listens.
#[wasm_bindgen]
pub fn greet() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
    send(&Reply::Ready(BUILD.into()));
}

/// Runs one encoded request to its end. To cancel it, the page terminates the worker.
///
/// # Errors
/// If `request` cannot be decoded. The page takes an error for a crash.
#[wasm_bindgen]
pub async fn serve(request: Vec<u8>) -> Result<(), JsError> {
    let mut request = decode(&request).ok_or_else(|| JsError::new("unreadable request"))?;
    let (Some(run), Some(())) = (jobs::runner(&request).await, font::supply(&mut request).await)
    else {
        send(&Reply::Incomplete);
        return Ok(());
    };
    send(&run(request, &mut progress::throttled(|progress| send(&Reply::Progress(progress)))));
    Ok(())
}

fn send(reply: &Reply) {
    post_message(encode(reply).as_slice().into());
}
