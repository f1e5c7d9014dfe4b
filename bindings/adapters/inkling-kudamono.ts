// The script for Kudamono's pages. It finds the module and the worker beside itself.
import { createSolver } from '../index.js';
import { attachToKudamono } from './kudamono.js';

void attachToKudamono(createSolver);
