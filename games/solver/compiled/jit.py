"""How the solver and the coach use Numba.

Compiled code allocates nothing. It works on NumPy records, which it passes as one pointer each,
like structs in C. Tuples of arrays would read the same, and take far longer to compile.
"""

import re
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Record: TypeAlias = Any  # Compiled code reads `record.field`, and Python `record["field"]`.

_Function = TypeVar("_Function", bound=Callable[..., Any])
_ROOT = Path(__file__).parents[3]
_IMPORT = re.compile(rb"^from (games\.(?:solver|coach)[\w.]*) import", re.MULTILINE)

# Numba's runtime is off, so passing an array to a function needs no reference counting.
# So is `fastmath`, with which results would vary by processor.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


def struct(**fields: Any) -> np.dtype[np.void]:
    """Define a record type. Each field is a type, or a type and a shape."""
    return np.dtype(list(fields.items()), align=True)


def new_record(dtype: np.dtype[np.void]) -> Record:
    return np.zeros(1, dtype)[0]


def compiled(function: _Function) -> _Function:
    """Mark a function that compiled code calls."""
    return register_jitable(**_OPTIONS)(function)


def inlined(function: _Function) -> _Function:
    """Mark a short function to copy into its callers."""
    return register_jitable(forceinline=True, **_OPTIONS)(function)


def entry_point(function: _Function) -> _Function:
    """Mark a function that Python calls. It releases the GIL, and its code is cached on disk."""
    # Numba checks its cache only against the file that defines the function. A hash of the code
    # that it may call goes into the name, so that a change to any of it also causes a recompile.
    sources = b"".join(sorted(_sources(Path(function.__code__.co_filename))))
    function.__qualname__ += "_" + sha256(sources).hexdigest()[:12]
    try:
        return cast(_Function, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))
    except RuntimeError:  # Neither this folder nor the user's cache folder can be written.
        return cast(_Function, numba.njit(nogil=True, **_OPTIONS)(function))


def _sources(first: Path) -> list[bytes]:
    """The file, and every file of the solver or the coach that its imports lead to."""
    found, waiting = {}, [first]
    while waiting:
        if (path := waiting.pop()) not in found:
            found[path] = path.read_bytes()
            for name in _IMPORT.findall(found[path]):
                stem = _ROOT.joinpath(*name.decode().split("."))
                waiting += stem.glob("*.py") if stem.is_dir() else [stem.with_suffix(".py")]
    return list(found.values())
