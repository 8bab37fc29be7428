//! Calls libdtypemap through bindgen: the ONNX number of each safetensors dtype given.
//!
//!     bindgen wrapper.h -o bindings.rs --with-derive-default \
//!         --allowlist-function 'dtm_.*' --allowlist-var 'DTM_.*' -- $(pkg-config --cflags dtypemap)
//!     rustc --edition 2021 main.rs $(pkg-config --libs dtypemap) -o to_onnx
//!     ./to_onnx BF16 F8_E4M3FNUZ

#[allow(dead_code, non_camel_case_types, non_upper_case_globals)]
mod bindings;

use bindings::*;
use std::ffi::CStr;

fn onnx_type(label: &str) -> Result<i32, String> {
    let (text, length) = (label.as_ptr().cast(), label.len() as _);
    let mut dtype = dtm_dtype::default();
    let mut plan = dtm_plan::default();
    let mut why = [0; DTM_MESSAGE_MAX as usize];

    // SAFETY: every pointer is to a live value of the stated size, and `why` gets terminated.
    unsafe {
        let from = dtm_view { system: dtm_safetensors(), ..Default::default() };
        let to = dtm_view { system: dtm_onnx(), ..Default::default() };
        if dtm_parse(&from, text, length, &mut dtype) != DTM_OK {
            dtm_explain_unknown(&from, text, length, why.as_mut_ptr(), why.len() as _);
        } else if dtm_map(&dtype, &to, DTM_ALLOW_EXACT, &mut plan) != DTM_OK {
            dtm_explain(&plan, why.as_mut_ptr(), why.len() as _);
        } else {
            return Ok(plan.to.code);
        }
        Err(CStr::from_ptr(why.as_ptr()).to_string_lossy().into_owned())
    }
}

fn main() -> Result<(), String> {
    for label in std::env::args().skip(1) {
        println!("{}: {}", label, onnx_type(&label)?);
    }
    Ok(())
}
