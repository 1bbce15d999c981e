import { describeContract } from '../support/contract.js';
import '../tutorial/index.ts';

describeContract('cake-stack', {
  action: 'drop',
  reflex: true,
  tap: true,
  score: ({ state: { sliding, cake } }) => (Math.abs(sliding.x - cake[0].x) < 6 ? ['Space'] : []),
  lose: () => ['Space'],
});
