// The script for pzpr's pages. It finds the module and the worker beside itself.
import { createSolver } from '../index.js';
import { attachToPzpr } from './pzpr.js';

void attachToPzpr(createSolver);
