// The figure language as a model is taught it.

export const FIGURE_LANGUAGE = `A figure spec has \`objects\` (what is drawn), \`constraints\` (the facts) and \`ask\` (one expression).
Points are capital letters (A, P1, B'); using one declares it. Unknowns and curves are lower-case. Declare each unknown.
Angles are in degrees, up to 180. Different names are different points. An arc's points are on its circle.
Expressions: + - * / ^, pi, e, sqrt, cbrt, abs, exp, ln, log(v, base), sin cos tan (radians), sind cosd tand (degrees).

OBJECTS
point(A), segment(A, B), ray(A, B), line(A, B), polygon(A, B, C, ...) with vertices in order
circle(O); circle(O, A) is the one through A, where O has several
arc(O, A, B) minor; majorArc(O, A, B); arc(O, A, M, B) through M; sector(ARC)
shaded(REGION), where a REGION is a polygon, circle or sector, or sums and differences of them
unknown(x); hidden(P, Q) for points that the problem does not name, unless they are places in a story; label(angle(A, B, C), 1) for "angle 1"; axes()
curve(f, a*x^2 + b*x + c): other letters are parameters. curve(h(t), 64t - 16t^2, 0 <= t <= 4). Piecewise: curve(f, -x, x < 1, x^2, x >= 1)
curve(g, 2*f(x - 1) + 3) builds on an earlier curve. conic(c, (x - h)^2/a^2 + (y - k)^2/4 = 1)

MEASURES
length(A, B), angle(A, B, C) at B, measure(ARC), arcLength(ARC), radius(CIRCLE), diameter(CIRCLE), circumference(CIRCLE),
area(REGION), perimeter(REGION), distance(P, LINE), xOf(A), yOf(A), slope(A, B), f(2)

FACTS (LINE is a segment, ray or line)
EXPR = EXPR; approx(EXPR, 17.9) for a rounded given; EXPR < EXPR, also <=, >, >=, !=
on(P, OBJECT); between(P, A, B); intersection(P, OBJECT, OBJECT); at(A, 2, -3)
sameSide(P, Q, LINE); oppositeSides(P, Q, LINE); inside(P, REGION); outside(P, REGION)
parallel(LINE, LINE); perpendicular(LINE, LINE); tangent(LINE, CIRCLE, P); tangent(CIRCLE, CIRCLE)
shape(KIND, POLYGON): parallelogram, rectangle, rhombus, square, trapezoid, kite, equilateral, regular, convex
similar(POLYGON, POLYGON); congruent(POLYGON, POLYGON); inscribed(POLYGON, CIRCLE); inscribed(CIRCLE, POLYGON)
midpoint(M, segment(A, B)); bisects(ray(B, D), angle(A, B, C)); isDiameter(segment(A, B), CIRCLE)
median(segment(A, M), POLYGON); altitude(segment(A, H), POLYGON); centroid, incenter, circumcenter, orthocenter(P, POLYGON)
through(f, 1, 4); root(f, 3); vertex(f, 2, -1); localMax(f, 2, 5); localMin(f, 0, 1); asymptote(f, x = 2); axis(f, x = 2);
midline(f, y = 3); center(c, 1, 2); focus(c, 3, 0); directrix(c, y = -2); slope(f) = 2; period(f) = pi; amplitude(f) = 3;
increasing(f, 1, 3) and decreasing(f, 1, 3), which say that a crest and a trough are neighbours

ASK
a number: any expression of measures and unknowns, root(f), solution(f(x) = 6), maximum(f), minimum(f), count(SET), slope(f),
  slope(f, 2), averageRate(f, 1, 3), period(f), amplitude(f), radius(c), diameter(c), circumference(c), area(c), eccentricity(c), xOf(POINT), yOf(POINT)
a POINT: point(A), xIntercept(f), yIntercept(f), vertex(f), localMax(f), localMin(f), hole(f), intersection(f, g), center(c), focus(c)
a SET: domain(f), range(f), increasing(f), decreasing(f), roots(f), where(f(x) > g(x))
an equation: equation(f), equation(line(A, B)), equation(circle(O)), tangentLine(f, 2), axis(f), midline(f),
  verticalAsymptote(f), horizontalAsymptote(f), slantAsymptote(f), risingAsymptote(c), directrix(c)
yes or no: isEven(f), isOdd(f), isOneToOne(f), isFunction(c), is(FACT)
A last argument narrows several answers to one: root(f, x > 0).`;

export const BRIEF_FIGURE_LANGUAGE = `Objects: polygon(A, B, C), segment(A, B), circle(O), unknown(x), curve(f, a*x + b).
Facts: length(A, B) = 5, angle(A, B, C) = 40, radius(circle(O)) = 3, on(P, segment(A, B)), on(P, circle(O)), \
parallel(segment(A, B), segment(C, D)), midpoint(M, segment(A, B)), shape(rectangle, polygon(A, B, C, D)), through(f, 1, 4).`;
