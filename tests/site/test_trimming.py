from lexiguess.site.trimming import trimmed

HEADER = b"\0asm\1\0\0\0"
CODE = b"\x0a\x82\x01" + bytes(130)  # a section whose size takes two bytes


def exporting(*names):
    """Each name stands for function 300, whose index takes two bytes."""
    exports = bytes([len(names)]) + b"".join(bytes([len(name)]) + name.encode() + b"\0\xac\x02" for name in names)
    return HEADER + bytes([7, len(exports)]) + exports + CODE


def script(*names):
    bindings = "".join(f'_{name}=Module["_{name}"]=wasmExports["{name}"];' for name in names)
    variables = "".join(f"_{name}," for name in names)
    return f"var a,{variables}z;function assign(){{{bindings}}}_free(wasmExports.apply)"


def test_an_export_stays_only_if_a_script_or_a_library_names_it():
    used = ["free", "apply", "version", "sinh"]
    every = ["sin", *used, "draw"]
    library = HEADER + b"\x02\x0c\x01\x03env\x04sinh\0\0"
    assert trimmed(exporting(*every), script(*every), "module._version", [library]) == (exporting(*used), script(*used))
