"""A vector of 64 floats for numba, in LLVM's portable vector type, with the few operations that attention needs.

Arrays are flat and hold float32, or bfloat16 seen as uint16.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

LANES = 64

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
    """array[index : index + LANES]"""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        if array.dtype == types.float32:
            return builder.load(_address(context, builder, signature, args, _FLOATS), align=4)
        ints = ir.VectorType(_INT, LANES)
        halves = builder.load(_address(context, builder, signature, args, ir.VectorType(_HALF, LANES)), align=2)
        return builder.bitcast(builder.shl(builder.zext(halves, ints), ir.Constant(ints, [16] * LANES)), _FLOATS)

    return _vector(array, types.intp), build


@intrinsic
def store(_typing: Any, array: Any, _index: Any, _value: Any) -> Any:
    """array[index : index + LANES] = value, for float32"""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        builder.store(args[2], _address(context, builder, signature, args, _FLOATS), align=4)

    return types.void(array, types.intp, _vector), build


@intrinsic
def multiply_add(_typing: Any, _scale: Any, _value: Any, _total: Any) -> Any:
    """scale * value + total"""

    def build(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        first = builder.insert_element(ir.Constant(_FLOATS, None), args[0], _INT(0))
        scale = builder.shuffle_vector(first, first, ir.Constant(ir.VectorType(_INT, LANES), None))
        kind = ir.FunctionType(_FLOATS, [_FLOATS] * 3)
        fused = cgutils.get_or_insert_function(builder.module, kind, f"llvm.fmuladd.v{LANES}f32")
        return builder.call(fused, [scale, args[1], args[2]])

    return _vector(types.float32, _vector, _vector), build


@intrinsic
def add_lanes(_typing: Any, _value: Any) -> Any:
    """The sum of a vector, by halves."""

    def build(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        value = args[0]
        while half := value.type.count // 2:
            masks = (ir.Constant(ir.VectorType(_INT, half), list(range(first, first + half))) for first in (0, half))
            value = builder.fadd(*(builder.shuffle_vector(value, value, mask) for mask in masks))
        return builder.extract_element(value, _INT(0))

    return types.float32(_vector), build


@intrinsic
def prefetch(_typing: Any, array: Any, _index: Any) -> Any:
    """Ask for array[index : index + LANES] ahead of its use."""

    def build(context: Any, builder: Any, signature: Any, args: Any) -> None:
        start = _address(context, builder, signature, args, ir.IntType(8))
        kind = ir.FunctionType(ir.VoidType(), [start.type, _INT, _INT, _INT])
        function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        for offset in range(0, LANES * array.dtype.bitwidth // 8, 64):
            builder.call(function, [builder.gep(start, [_INT(offset)]), _INT(0), _INT(3), _INT(1)])

    return types.void(array, types.intp), build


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
