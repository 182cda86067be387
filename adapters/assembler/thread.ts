import { parentPort, workerData } from 'node:worker_threads';
import { assemble } from '../../domain/assembly/assemble.js';
import { highsSolver } from './highs.js';

parentPort?.postMessage(assemble(workerData, await highsSolver()));
