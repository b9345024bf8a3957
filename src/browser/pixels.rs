//! From a picture's file to its pixels, and from pixels to a canvas.

use js_sys::{Array, Promise, Uint8Array, Uint8ClampedArray};
use ninefold_game::protocol::{PICTURE_SIDE, Picture};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Element, MessageEvent, Worker};

use super::{files, release};
use crate::state::scan::header::{self, Format, Unusable};

/// Most headers end within the first of these lengths. A phone may put a depth map before its JPEG.
const HEADER_LENGTHS: [i32; 2] = [256 << 10, 32 << 20];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Element)]
    type Canvas;
    type Context;
    type ImageData;

    #[wasm_bindgen(method, js_name = getContext)]
    fn context(this: &Canvas, kind: &str) -> Option<Context>;
    #[wasm_bindgen(method, js_name = putImageData)]
    fn put(this: &Context, pixels: &ImageData, x: i32, y: i32);
    #[wasm_bindgen(constructor, catch)]
    fn new(rgba: &Uint8ClampedArray, width: u32) -> Result<ImageData, JsValue>;
}

/// The pixels of `file`, upright and no larger than the reader wants them.
pub async fn decode(file: &Blob) -> Result<Picture, Unusable> {
    let format = admit(file).await?;
    let answer = ask_decoder(file).await.ok_or(Unusable::NoDecoder)?;
    let answer: Array = answer.dyn_into().map_err(|_| Unusable::Damaged(format))?;
    let side = |index| answer.get(index).as_f64().unwrap_or_default() as u32;
    Ok(Picture { width: side(0), height: side(1), rgba: Uint8Array::new(&answer.get(2)).to_vec() })
}

async fn admit(file: &Blob) -> Result<Format, Unusable> {
    let mut verdict = Err(Unusable::Unreadable);
    for length in HEADER_LENGTHS {
        let start = file.slice_with_i32_and_i32(0, length).map_err(|_| Unusable::Unreadable)?;
        verdict = header::admit(&files::bytes(&start).await.ok_or(Unusable::Unreadable)?);
        if !matches!(verdict, Err(Unusable::Damaged(_))) {
            break;
        }
    }
    verdict
}

/// The worker ends with its one job, which frees the memory of the full-sized picture.
async fn ask_decoder(file: &Blob) -> Option<JsValue> {
    let worker = Worker::new(&format!("picture-worker.js?release={}", release::name()?)).ok()?;
    let answer = Promise::new(&mut |resolve, reject| {
        worker.set_onmessage(Some(&resolve));
        worker.set_onerror(Some(&reject));
    });
    worker.post_message(&Array::of2(file, &PICTURE_SIDE.into())).ok()?;
    let event = JsFuture::from(answer).await;
    worker.terminate();
    Some(event.ok()?.unchecked_into::<MessageEvent>().data())
}

/// Draws `picture` on `canvas`, with the pixel `from` in its top left corner.
pub fn paint(canvas: &Element, picture: &Picture, from: [i32; 2]) -> Option<()> {
    let pixels = ImageData::new(&picture.rgba[..].into(), picture.width).ok()?;
    canvas.unchecked_ref::<Canvas>().context("2d")?.put(&pixels, -from[0], -from[1]);
    Some(())
}
