"""Rust's types, by rustc with Debian's sources of half and num-complex."""

from pathlib import Path

from conformance.ledger import Ledger
from conformance.programs import check_decoder, output

CRATES = Path("/usr/share/cargo/registry")
PROGRAM = """
use half::{bf16, f16};
use num_complex::{Complex, Complex32, Complex64};
use std::io::Read;

trait Show: Copy { fn show(self) -> String; }
macro_rules! show { ($x:ident => $text:expr; $($t:ty)*) => {
    $(impl Show for $t { fn show(self) -> String { let $x = self; $text } })*
} }
show!(x => (x as i128).to_string(); bool i8 i16 i32 i64 isize u8 u16 u32 u64 usize);
show!(x => format!("{:e}", f64::from(x)); f16 bf16 f32 f64);
show!(x => x.re.show() + " " + &x.im.show(); Complex<f32> Complex<f64>);

fn decode<T: Show>(data: &[u8]) {
    for bytes in data.chunks_exact(size_of::<T>()) {
        println!("{}", unsafe { bytes.as_ptr().cast::<T>().read_unaligned() }.show());
    }
}

fn main() {
    assert!(size_of::<(i128, u128)>() == 32 && char::from_u32(0xd800).is_none());
    let mut data = Vec::new();
    std::io::stdin().read_to_end(&mut data).unwrap();
    let index: usize = std::env::args().nth(1).unwrap().parse().unwrap();
    [DECODERS][index](&data);
}
"""


def test_types(tmp_path):
    rustc = ["rustc", "--cap-lints=allow", "-L", tmp_path, "--out-dir", tmp_path]
    for crate, edition in (("half", 2018), ("num-traits", 2015), ("num-complex", 2018)):
        (source,) = CRATES.glob(f"{crate}-[0-9]*/src/lib.rs")
        name = crate.replace("-", "_")
        output(
            *rustc,
            source,
            "--crate-type=lib",
            f"--crate-name={name}",
            f"--edition={edition}",
            '--cfg=feature="std"',
            "--cfg=has_i128",
        )
        rustc.append(f"--extern={name}")

    with Ledger("rust") as ledger:
        spellings = ledger.spellings() + ledger.spellings("imported")
        decoders = ", ".join(f"decode::<{spelling}>" for spelling in spellings)
        (tmp_path / "decode.rs").write_text(PROGRAM.replace("DECODERS", decoders))
        output(*rustc, "--edition=2021", tmp_path / "decode.rs")
        check_decoder(ledger, [tmp_path / "decode"], spellings)
        for name in ("i128", "u128", "char"):
            ledger.holds(name, None)
