import { parentPort, workerData } from 'node:worker_threads';
import { calibrate } from '../../domain/calibration/calibrate.js';

parentPort?.postMessage(calibrate(workerData));
