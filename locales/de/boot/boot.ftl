boot_no_wasm = Ninefold braucht WebAssembly, das in diesem Browser fehlt oder abgeschaltet ist.
boot_no_simd = Ninefold braucht WebAssembly SIMD, das diesem Browser oder Gerät fehlt.
boot_too_old = Dieser Browser ist zu alt, um das Gitter zu zeichnen.
boot_not_loaded = Ninefold ließ sich nicht laden. Prüfe deine Verbindung und lade die Seite neu.
boot_browsers = Ninefold läuft ab Chrome oder Edge 123, Firefox 121 und Safari 17.5.
