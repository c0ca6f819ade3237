package org.dawnsmith.lua.internal.values;

import java.util.List;

/** What a script's function returns. Only the analysis that made the function changes it. */
public final class FunctionResult {
  private static final int NO_PARAMETER = -1;

  private Value value = Value.UNKNOWN;
  private int parameter = NO_PARAMETER;

  public void set(Value returned) {
    value = returned;
    parameter = NO_PARAMETER;
  }

  /** It hands one of its arguments back. */
  public void setParameter(int index) {
    parameter = index;
  }

  public boolean isKnown() {
    return value != Value.UNKNOWN || parameter != NO_PARAMETER;
  }

  public Value of(List<Value> arguments) {
    if (parameter == NO_PARAMETER) {
      return value;
    }
    return parameter < arguments.size() ? arguments.get(parameter) : Value.UNKNOWN;
  }
}
