package org.dawnsmith.debug.ui.internal.model;

import org.dawnsmith.debug.internal.wire.ToIde.Binding;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.model.IValue;
import org.eclipse.debug.core.model.IVariable;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A local, an upvalue or a field. It can only be read. */
@NonNullByDefault({})
final class ScriptVariable extends ScriptElement implements IVariable {
  private final ScriptValue value;
  private final boolean hasChanged;

  ScriptVariable(ScriptValue value, boolean hasChanged) {
    super(value.getDebugTarget());
    this.value = value;
    this.hasChanged = hasChanged;
  }

  Binding binding() {
    return value.binding();
  }

  @Override
  public String getName() {
    return binding().name();
  }

  @Override
  public ScriptValue getValue() {
    return value;
  }

  @Override
  public String getReferenceTypeName() {
    return binding().type();
  }

  @Override
  public boolean hasValueChanged() {
    return hasChanged;
  }

  @Override
  public boolean supportsValueModification() {
    return false;
  }

  @Override
  public boolean verifyValue(String expression) {
    return false;
  }

  @Override
  public boolean verifyValue(IValue other) {
    return false;
  }

  @Override
  public void setValue(String expression) throws DebugException {
    setValue(value);
  }

  @Override
  public void setValue(IValue other) throws DebugException {
    notSupported("The variables of a script can only be read", null);
  }
}
