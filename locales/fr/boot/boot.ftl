boot_no_wasm = Ninefold a besoin de WebAssembly, qui est absent ou désactivé dans ce navigateur.
boot_no_simd = Ninefold a besoin de WebAssembly SIMD, qui manque à ce navigateur ou à cet appareil.
boot_too_old = Ce navigateur est trop ancien pour afficher la grille.
boot_not_loaded = Ninefold n’a pas pu être chargé. Vérifiez votre connexion et rechargez la page.
boot_browsers = Ninefold fonctionne à partir de Chrome ou Edge 123, Firefox 121 et Safari 17.5.
