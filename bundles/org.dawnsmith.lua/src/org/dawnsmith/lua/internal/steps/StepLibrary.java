package org.dawnsmith.lua.internal.steps;

/** The community's libraries that build a mission from a table of steps. */
public enum StepLibrary {
  FLOW("lib.flow"),
  CAMPAIGN("lib.campaign");

  private final String module;

  StepLibrary(String module) {
    this.module = module;
  }

  public String module() {
    return module;
  }
}
