"""The optional C kernel. Without a compiler the install still succeeds."""

from setuptools import Extension, setup

kernel = Extension(
    "mazecore.kernel._twins",
    ["src/mazecore/kernel/twins.c"],
    define_macros=[("Py_LIMITED_API", "0x030B0000")],
    py_limited_api=True,
    optional=True,
)
setup(ext_modules=[kernel], options={"bdist_wheel": {"py_limited_api": "cp311"}})
