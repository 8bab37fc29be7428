"""The number types of .NET, by reflection and by spans over bytes."""

import json
import sys
from pathlib import Path

from conformance.ledger import Ledger
from conformance.programs import check_decoder, output

ROOT = Path(sys.prefix, "lib/dotnet")
PROGRAM = """
using System;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Runtime.InteropServices;

static string Show(object x) => x switch {
    bool b => b ? "1" : "0",
    Half h => Show((double)h),
    float f => Show((double)f),
    double d => d.ToString("E17"),
    Complex c => Show(c.Real) + " " + Show(c.Imaginary),
    _ => x.ToString(),
};

static void Decode<T>() where T : struct {
    var data = new MemoryStream();
    Console.OpenStandardInput().CopyTo(data);
    foreach (T x in MemoryMarshal.Cast<byte, T>(data.ToArray())) Console.WriteLine(Show(x));
}

if (args[0] == "numbers") {
    var libraries = new[] {typeof(int).Assembly, typeof(Complex).Assembly};
    foreach (var type in libraries.SelectMany(library => library.ExportedTypes))
        if (type.IsValueType && type.GetInterface("INumberBase`1") != null)
            Console.WriteLine(type.Name);
} else if (args[0] == "names") {
    foreach (var type in new[] {TYPES}) Console.WriteLine(type.Name);
} else {
    new Action[] {DECODERS}[int.Parse(args[0])]();
}
"""


def build(source, version):
    """With the compiler alone: a project would want packages from the network."""
    (compiler,) = ROOT.glob("sdk/*/Roslyn/bincore/csc.dll")
    references = ROOT.glob("packs/Microsoft.NETCore.App.Ref/*/ref/*/*.dll")
    program = source.with_suffix(".dll")
    output(ROOT / "dotnet", compiler, source, f"-out:{program}", *(f"-r:{r}" for r in references))
    options = {"framework": {"name": "Microsoft.NETCore.App", "version": version}}
    source.with_suffix(".runtimeconfig.json").write_text(json.dumps({"runtimeOptions": options}))
    return [ROOT / "dotnet", program]


def test_types(tmp_path, monkeypatch):
    monkeypatch.setenv("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")
    (runtime,) = ROOT.glob("shared/Microsoft.NETCore.App/*")
    with Ledger("dotnet@" + runtime.name.partition(".")[0]) as ledger:
        names, numbers = [row["name"] for row in ledger.rows], ledger.spellings()
        text = PROGRAM.replace("TYPES", ", ".join(f"typeof({name})" for name in names))
        text = text.replace("DECODERS", ", ".join(f"Decode<{name}>" for name in numbers))
        (tmp_path / "decode.cs").write_text(text)
        program = build(tmp_path / "decode.cs", runtime.name)
        for name in output(*program, "numbers").split():
            ledger.has(name)
        for name, in_runtime in zip(names, output(*program, "names").split(), strict=True):
            ledger.has(name)
            ledger.has(in_runtime, same_as=name)
        check_decoder(ledger, program, numbers)
