// Kills the leaderboard server under load, 100 times or KILLS, and fails if an acknowledged score is lost.
import { killUnderLoad } from '../tests/support/server/kills.js';
import { onEachDatabase } from './support/server.js';

await onEachDatabase(async (url) => {
  const { kills, acknowledged, cutOff } = await killUnderLoad(
    url,
    Number(process.env.KILLS ?? 100),
    String(Date.now()),
  );
  console.log(`${kills} kills: all ${acknowledged} acknowledged scores were kept with their coupons.`);
  console.log(`${cutOff} more were cut off, sent again, and counted once.`);
});
