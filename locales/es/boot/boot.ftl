boot_no_wasm = Ninefold necesita WebAssembly, que falta o está desactivado en este navegador.
boot_no_simd = Ninefold necesita WebAssembly SIMD, que falta en este navegador o dispositivo.
boot_too_old = Este navegador es demasiado antiguo para dibujar el tablero.
boot_not_loaded = No se pudo cargar Ninefold. Revisa tu conexión y recarga la página.
boot_browsers = Ninefold funciona a partir de Chrome o Edge 123, Firefox 121 y Safari 17.5.
