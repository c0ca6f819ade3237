package org.dawnsmith.simulator.internal;

import org.dawnsmith.missions.internal.MissionRun;

/** The game's time, which passes in equal steps and can be paused, stepped and sped up. */
public final class GameClock {
  public static final int STEPS_PER_SECOND = MissionRun.FRAMES_PER_SECOND;
  public static final double SLOWEST = 0.01;
  public static final double FASTEST = 100;

  /** After a longer stall the game carries on, and does not race to catch up. */
  private static final long LONGEST_FRAME_MS = 250;

  private boolean paused;
  private double speed = 1;
  private double owed;
  private int requested;
  private long steps;
  private long end = Long.MAX_VALUE;

  public boolean isPaused() {
    return paused;
  }

  public void setPaused(boolean pause) {
    paused = pause;
  }

  /** 1 is normal. */
  public double speed() {
    return speed;
  }

  public void setSpeed(double factor) {
    speed = Math.clamp(factor, SLOWEST, FASTEST);
  }

  /** No frame goes past that game time, however many steps it is worth. */
  public void endAt(long millis) {
    end = millis;
  }

  /** Makes the next frame take one more step, paused or not. */
  public void stepOnce() {
    requested++;
  }

  /** How much game time has passed. */
  public long millis() {
    return steps * 1000 / STEPS_PER_SECOND;
  }

  /** Catches up with a mission that has run ahead by itself. */
  public void skipTo(long millis) {
    steps = Math.max(steps, Math.ceilDiv(millis * STEPS_PER_SECOND, 1000));
  }

  /** Takes the steps that so much real time is worth. */
  void advance(long realMillis, Runnable step) {
    if (!paused) {
      owed += Math.min(realMillis, LONGEST_FRAME_MS) * speed * STEPS_PER_SECOND / 1000;
    }
    int due = (int) owed + requested;
    owed %= 1;
    requested = 0;
    for (int taken = 0; taken < due && millis() < end; taken++) {
      steps++;
      step.run();
    }
  }
}
