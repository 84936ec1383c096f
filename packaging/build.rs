//! Gives the Windows program its icon, its version information and its manifest.

fn main() {
    println!("cargo::rerun-if-changed=packaging");
    #[cfg(feature = "cli")]
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        let compiled = winresource::WindowsResource::new()
            .set_icon("packaging/minesweeper.ico")
            .set_manifest_file("packaging/minesweeper.manifest")
            .set("ProductName", "Minesweeper")
            .set("FileDescription", "Minesweeper")
            .compile();
        // The program works without them, and a type check has no resource compiler.
        if let Err(error) = compiled {
            println!("cargo::warning=the program gets no icon: {error}");
        }
    }
}
