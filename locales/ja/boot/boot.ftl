boot_no_wasm = NinefoldにはWebAssemblyが必要ですが、このブラウザーでは非対応か、無効になっています。
boot_no_simd = NinefoldにはWebAssembly SIMDが必要ですが、このブラウザーまたは端末は対応していません。
boot_too_old = このブラウザーは古いため、盤面を表示できません。
boot_not_loaded = Ninefoldを読み込めませんでした。接続を確認して、ページを再読み込みしてください。
boot_browsers = NinefoldはChromeまたはEdge 123、Firefox 121、Safari 17.5以降で動作します。
