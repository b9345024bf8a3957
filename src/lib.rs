//! The Ninefold page. Dependencies point one way:
//! `language` <- `state` <- `browser`, `ui`, `store` <- `services` <- `views`.

#![allow(unreachable_pub, reason = "the modules are private so that the compiler finds dead code")]

// First, so that every module has `t!`.
#[macro_use]
mod language;

mod browser;
mod services;
mod state;
mod store;
mod ui;
mod views;

use wasm_bindgen::prelude::wasm_bindgen;

ninefold_core::declare_messages!();

/// Smaller and faster than the standard library's allocator for wasm.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Puts the app in place of the loading screen. A test's page has none, and gets no app.
#[wasm_bindgen(start)]
pub fn start() {
    if let Some(root) = gloo::utils::document().get_element_by_id("app") {
        wasm_bindgen_futures::spawn_local(async {
            services::first_language().await;
            browser::saves::recover_then(|| {
                _ = yew::Renderer::<views::App>::with_root(root).render()
            });
        });
    }
}
