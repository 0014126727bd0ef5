"""A vector of floats for numba, in LLVM's portable vector type, with the few operations that our kernels need.

Arrays are flat and hold float32, or bfloat16 seen as uint16. A lane is 32 bits: one float32, or two bfloat16.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils, codegen, config
from numba.extending import intrinsic, models, register_model

# The features that numba compiles for, which also key its cache.
_FEATURES = codegen.get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES
# Four vectors of sums must stay in registers: AVX-512 has 32 of 16 lanes, and AVX2 has 16 of 8.
LANES = 64 if "+avx512f" in _FEATURES else 16

_FLOAT, _INT, _HALF = ir.FloatType(), ir.IntType(32), ir.IntType(16)
_FLOATS = ir.VectorType(_FLOAT, LANES)


class _VectorType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Vector")


_vector = _VectorType()
register_model(_VectorType)(lambda manager, fe_type: models.PrimitiveModel(manager, fe_type, _FLOATS))


def _address(context: Any, builder: Any, signature: Any, args: Any, pointee: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, args[0]).data
    return builder.bitcast(builder.gep(data, [args[1]]), pointee.as_pointer())


@intrinsic
def zeros(_typing: Any) -> Any:
    return _vector(), lambda *_: ir.Constant(_FLOATS, None)


@intrinsic
def load(_typing: Any, array: Any, _index: Any) -> Any:
    """The LANES lanes that begin at array[index], bit for bit."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, signature, args, _FLOATS), align=4)

    return _vector(array, types.intp), build


@intrinsic
def store(_typing: Any, array: Any, _index: Any, _value: Any) -> Any:
    """array[index : index + LANES] = value, for float32"""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, signature, args, _FLOATS), align=4)

    return types.void(array, types.intp, _vector), build


def _part(builder: Any, vector: Any, first: int, count: int, second: Any = None) -> Any:
    mask = ir.Constant(ir.VectorType(_INT, count), list(range(first, first + count)))
    return builder.shuffle_vector(vector, vector if second is None else second, mask)


def _dot_pairs(builder: Any, left: Any, right: Any, total: Any) -> Any:
    """AVX512-BF16's instruction takes 16 lanes, so a longer vector is done by halves."""
    if (count := total.type.count) > 16:
        halves = ([_part(builder, v, first, count // 2) for v in (left, right, total)] for first in (0, count // 2))
        low, high = (_dot_pairs(builder, *half) for half in halves)
        return _part(builder, low, 0, count, high)
    words = ir.VectorType(_INT, count)
    kind = ir.FunctionType(total.type, [total.type, words, words])
    function = cgutils.get_or_insert_function(builder.module, kind, "llvm.x86.avx512bf16.dpbf16ps.512")
    return builder.call(function, [total, builder.bitcast(left, words), builder.bitcast(right, words)])


@intrinsic
def dot_add(_typing: Any, array: Any, _index: Any, _value: Any, _total: Any) -> Any:
    """total + the dot product of each lane of `value` with the one lane at array[index]"""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        lane = builder.load(_address(context, builder, signature, args, _FLOAT))
        first = builder.insert_element(ir.Constant(_FLOATS, None), lane, _INT(0))
        spread = builder.shuffle_vector(first, first, ir.Constant(ir.VectorType(_INT, LANES), None))
        if array.dtype != types.float32:
            return _dot_pairs(builder, spread, args[2], args[3])
        kind = ir.FunctionType(_FLOATS, [_FLOATS] * 3)
        fused = cgutils.get_or_insert_function(builder.module, kind, f"llvm.fmuladd.v{LANES}f32")
        return builder.call(fused, [spread, args[2], args[3]])

    return _vector(array, types.intp, _vector, _vector), build


def _across(combine: Any) -> tuple[Any, Any]:
    """An operation on two vectors, lane by lane, and the same over the lanes of one, by halves."""

    def fold(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        value = args[0]
        while half := value.type.count // 2:
            value = combine(builder, _part(builder, value, 0, half), _part(builder, value, half, half))
        return builder.extract_element(value, _INT(0))

    def pair(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return combine(builder, *args)

    return (
        intrinsic(lambda _typing, _left, _right: (_vector(_vector, _vector), pair)),
        intrinsic(lambda _typing, _value: (types.float32(_vector), fold)),
    )


add, add_lanes = _across(lambda builder, a, b: builder.fadd(a, b))
larger, largest_lane = _across(lambda builder, a, b: builder.select(builder.fcmp_ordered(">", a, b), a, b))


@intrinsic
def multiply_add(_typing: Any, _a: Any, _b: Any, _c: Any) -> Any:
    """a * b + c, for single numbers, in one instruction where there is one."""

    def build(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        kind = ir.FunctionType(_FLOAT, [_FLOAT] * 3)
        return builder.call(cgutils.get_or_insert_function(builder.module, kind, "llvm.fmuladd.f32"), args)

    return types.float32(types.float32, types.float32, types.float32), build


@intrinsic
def per_lane(_typing: Any, array: Any) -> Any:
    """How many of this array's numbers a lane holds, as a constant."""
    return types.intp(array), lambda context, *_: context.get_constant(types.intp, 32 // array.dtype.bitwidth)


@intrinsic
def prefetch_line(_typing: Any, array: Any, _index: Any) -> Any:
    """Ask for the cache line at array[index] ahead of its use. It may lie beyond the array."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        start = _address(context, builder, signature, args, ir.IntType(8))
        kind = ir.FunctionType(ir.VoidType(), [start.type, _INT, _INT, _INT])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(function, [start, _INT(0), _INT(2), _INT(1)])

    return types.void(array, types.intp), build


@intrinsic
def pointer(_typing: Any, _address: Any, like: Any) -> Any:
    """An address as a pointer to numbers of the kind that `like` holds."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.inttoptr(args[0], context.get_value_type(signature.return_type))

    return types.CPointer(like.dtype)(types.intp, like), build


@intrinsic
def widen(_typing: Any, value: Any) -> Any:
    """One stored number as float32."""

    def build(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        if value == types.float32:
            return args[0]
        return builder.bitcast(builder.shl(builder.zext(args[0], _INT), _INT(16)), _FLOAT)

    return types.float32(value), build


@intrinsic
def narrow(_typing: Any, _value: Any, like: Any) -> Any:
    """A float32 as the array `like` stores it, rounded to the nearest even."""

    def build(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        if like.dtype == types.float32:
            return args[0]
        bits = builder.bitcast(args[0], _INT)
        odd = builder.and_(builder.lshr(bits, _INT(16)), _INT(1))
        return builder.trunc(builder.lshr(builder.add(bits, builder.add(odd, _INT(0x7FFF))), _INT(16)), _HALF)

    return like.dtype(types.float32, like), build


@intrinsic
def power_of_two(_typing: Any, _exponent: Any) -> Any:
    """2 ** exponent, for a whole number from -126 to 127."""

    def build(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.bitcast(builder.shl(builder.add(builder.fptosi(args[0], _INT), _INT(127)), _INT(23)), _FLOAT)

    return types.float32(types.float32), build
