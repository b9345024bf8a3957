### Why the page cannot start. These are shown without Fluent: keep each on one line, and use no braces.

boot_no_wasm = Ninefold needs WebAssembly, which this browser lacks or has switched off.
boot_no_simd = Ninefold needs WebAssembly SIMD, which this browser or device lacks.
boot_too_old = This browser is too old to draw the board.
boot_not_loaded = Ninefold could not be loaded. Check your connection and reload the page.
boot_browsers = Ninefold runs in Chrome or Edge 123, Firefox 121, Safari 17.5, or anything newer.
