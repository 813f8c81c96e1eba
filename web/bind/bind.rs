//! Writes the JavaScript for a module, as the `wasm-bindgen` program does, and packs it. This is a
//! fraction of that program to compile, and the lock file keeps it at the module's version.

use std::{error::Error, fs, io::Write};

use lzma_rust2::{LzipOptions, LzipWriter};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        return Err("usage: bind WASM FOLDER NAME".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_name_section(true).remove_producers_section(true);
    bindgen.generate(folder)?;
    let mut options = LzipOptions::with_preset(6);
    options.lzma_options.nice_len = 273;
    let mut packer = LzipWriter::new(Vec::new(), options);
    packer.write_all(&fs::read(format!("{folder}/{name}_bg.wasm"))?)?;
    Ok(fs::write(format!("{folder}/{name}.pack"), packer.finish()?)?)
}
