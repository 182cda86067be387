"""Without isolation, only code of the built-in drawing's shape runs: listed calls with literal arguments."""

import ast

from failure import Failure

PATCHES = {"Arc", "Circle", "Ellipse", "FancyArrow", "FancyArrowPatch", "Polygon", "Rectangle", "Wedge"}
AXES_METHODS = {
    *("add_patch", "annotate", "arrow", "fill", "fill_between", "plot", "scatter", "text"),
    *("axhline", "axvline", "hlines", "vlines", "axis", "grid", "legend", "margins", "tick_params"),
    *("set_aspect", "set_axis_off", "set_axisbelow", "set_position", "set_title"),
    *("set_xlabel", "set_xlim", "set_xticklabels", "set_xticks"),
    *("set_ylabel", "set_ylim", "set_yticklabels", "set_yticks"),
}
SPINE_METHODS = {"set_color", "set_linewidth", "set_position", "set_visible", "set_zorder"}


def require_built_in_shape(tree: ast.Module) -> None:
    for statement in tree.body:
        if not is_allowed(statement):
            message = f"Line {statement.lineno} is not part of a built-in drawing, and this sandbox has no isolation."
            raise Failure("refused", message)


def is_allowed(statement: ast.stmt) -> bool:
    match statement:
        case ast.Import(names=[ast.alias(name="matplotlib.pyplot", asname="plt")]):
            return True
        case ast.ImportFrom(module="matplotlib.patches", names=names, level=0):
            return all(alias.name in PATCHES and alias.asname is None for alias in names)
        case ast.Assign(targets=[ast.Tuple(elts=[ast.Name(id="fig"), ast.Name(id="ax")])], value=ast.Call() as call):
            return ast.unparse(call.func) == "plt.subplots" and has_literal_arguments(call)
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name(id="ax"), attr=method)) as call):
            return method in AXES_METHODS and has_literal_arguments(call)
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Subscript() as spine, attr=method)) as call):
            is_spine = ast.unparse(spine.value) == "ax.spines" and is_literal(spine.slice)
            return is_spine and method in SPINE_METHODS and has_literal_arguments(call)
    return False


def has_literal_arguments(call: ast.Call) -> bool:
    named = all(keyword.arg and is_literal(keyword.value) for keyword in call.keywords)
    return named and all(map(is_literal, call.args))


def is_literal(node: ast.expr | None) -> bool:
    match node:
        case ast.Constant() | ast.UnaryOp(op=ast.USub(), operand=ast.Constant()):
            return True
        case ast.Tuple(elts=parts) | ast.List(elts=parts):
            return all(map(is_literal, parts))
        case ast.Dict(keys=keys, values=values):
            return all(map(is_literal, [*keys, *values]))
        case ast.Call(func=ast.Name(id=name)):
            return name in PATCHES and has_literal_arguments(node)
    return False
