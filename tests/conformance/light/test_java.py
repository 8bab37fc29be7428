"""Java's primitive types, by the JDK's reflection, its arrays in memory and jni.h."""

import shutil
from pathlib import Path

from conformance.ledger import Ledger
from conformance.programs import check_c_types, check_decoder, output

PROGRAM = """
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import javax.lang.model.type.TypeKind;
import sun.misc.Unsafe;

public class Decode {
    public static void main(String[] words) throws Exception {
        if (words.length == 0) {
            for (TypeKind kind : TypeKind.values())
                if (kind.isPrimitive()) System.out.println(kind.name().toLowerCase());
            return;
        }
        Class<?>[] types = {TYPES};
        if (words[0].equals("names")) {
            for (Class<?> type : types)
                System.out.println(type + " " + type.descriptorString() + " "
                    + MethodType.methodType(type).wrap().returnType().getSimpleName());
            return;
        }
        var field = Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        Unsafe memory = (Unsafe) field.get(null);
        Class<?> type = types[Integer.parseInt(words[0])], array = type.arrayType();
        byte[] data = System.in.readAllBytes();
        Object values = Array.newInstance(type, data.length / memory.arrayIndexScale(array));
        memory.copyMemory(data, memory.arrayBaseOffset(byte[].class),
                          values, memory.arrayBaseOffset(array), data.length);
        for (int i = 0; i < Array.getLength(values); i++)
            if (type == boolean.class) System.out.println(Array.getBoolean(values, i) ? 1 : 0);
            else if (type == float.class || type == double.class)
                System.out.println(Array.getDouble(values, i));
            else System.out.println(Array.getLong(values, i));
    }
}
"""


def test_types(tmp_path):
    include = Path(shutil.which("javac")).resolve().parents[1] / "include"
    java = ["java", "-cp", tmp_path, "Decode"]
    with Ledger("java") as ledger:
        names = ledger.spellings()
        types = ", ".join(f"{name}.class" for name in [*names, "void"])
        (tmp_path / "Decode.java").write_text(PROGRAM.replace("TYPES", types))
        output("javac", tmp_path / "Decode.java")
        assert sorted(output(*java).split()) == sorted(names)
        check_decoder(ledger, java, names)
        for name, *others in map(str.split, output(*java, "names").splitlines()):
            for other in others:
                ledger.has(other, same_as=name)
        for name in ("void", "String"):
            ledger.holds(name, None)

        compiler = ("gcc", "-I", include, "-I", include / "linux")
        prelude = "#include <jni.h>\n#define show put"
        check_c_types(ledger, ledger.spellings("jni"), tmp_path / "jni.c", prelude, *compiler)
