topic: number
standards: 7.NS.A.1c
grade: 7
difficulty: easy
slots:
  place: [a mountain town, a ski resort, a weather station]
  cold: 3..19
  warm: 4..28 except cold
stem: |
  At {place}, the temperature was −{cold}°F at dawn and {warm}°F at noon. By how many degrees did it rise?
spec:
  constraints: '"rise" = {warm} - (-{cold})'
  ask: calculate("rise")
key: warm + cold
mistakes:
  abs(warm - cold): Treats the temperature at dawn as above zero.
  warm + cold + 1: Counts the marks on the thermometer at both ends, instead of the spaces between them.
  warm + cold - 1: Skips zero when counting up the thermometer.
  -(warm + cold): Subtracts the later temperature from the earlier one.
  warm + 2*cold: Counts the degrees below zero twice.
  2*warm + cold: Counts the degrees above zero twice.
