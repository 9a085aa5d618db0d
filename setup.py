"""The optional C kernel. Without a compiler the install still succeeds."""

from setuptools import Extension, setup

kernel = Extension(
    "mazecore._kernel",
    ["src/mazecore/_kernel.c"],
    define_macros=[("Py_LIMITED_API", "0x030B0000")],
    py_limited_api=True,
    optional=True,
)
setup(ext_modules=[kernel], options={"bdist_wheel": {"py_limited_api": "cp311"}})
