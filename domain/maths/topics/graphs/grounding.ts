// Holds the formulas of a spec to those of a text.
import { printTerm } from '../../expression/print-term.js';
import {
  argument,
  argumentsOf,
  call,
  isCall,
  nameOf,
  nameTerm,
  numberTerm,
  replaced,
  type Term,
} from '../../expression/terms.js';
import type { Extension } from '../plane/extension.js';
import { spelling } from '../plane/grounding/facts.js';
import { entails } from '../plane/solver/entails.js';

const TRIAL_INPUTS = [0.7, 3.3, 11.9, -2.6];

const variableOf = (head: Term): Term => argumentsOf(head)[0] ?? nameTerm('x');

export const grounding: Extension['grounding'] = {
  misstated: (read, { spec, objects, extension }) =>
    read.flatMap((object) => {
      const [head, formula] = isCall(object, 'curve') ? object.args : [];
      if (!head || !formula || objects.some((own) => spelling(own) === spelling(object))) return [];
      const [name, variable] = [nameOf(head), nameOf(variableOf(head))];
      const agreeing = TRIAL_INPUTS.map(numberTerm).filter((input) =>
        entails(spec, call('=', call(name, input), replaced(formula, { [variable]: input })), extension),
      );
      // A root or a logarithm has no value at some of the inputs.
      return agreeing.length >= 2
        ? []
        : { fact: printTerm(object), quote: `${name}(${variable}) = ${printTerm(formula)}` };
    }),
  inStory({ objects, ask }) {
    if (isCall(ask, 'domain', 'range', 'where', 'increasing', 'decreasing')) return undefined;
    return objects.map((object) =>
      isCall(object, 'curve') && object.args.length === 2
        ? call('curve', ...object.args, call('>=', variableOf(argument(object, 0)), numberTerm(0)))
        : object,
    );
  },
};
