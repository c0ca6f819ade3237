package org.dawnsmith.live.memory.internal;

/** A game that runs on this machine. */
record GameProcess(ProcessHandle handle, boolean isSimulation) {
  public long id() {
    return handle.pid();
  }

  /** Such as "the simulated game (process 1234)". */
  @Override
  public String toString() {
    return "the " + (isSimulation ? "simulated " : "") + "game (process " + id() + ")";
  }
}
