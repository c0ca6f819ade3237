package org.dawnsmith.debug.ui.internal.model;

import org.dawnsmith.debug.internal.wire.ToIde.Binding;
import org.eclipse.debug.core.model.IValue;
import org.eclipse.debug.core.model.IVariable;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A Lua value as it was in one pause. */
@NonNullByDefault({})
final class ScriptValue extends ScriptElement implements IValue {
  private final Binding binding;
  private final FetchedVariables fields;

  ScriptValue(ScriptThread thread, Binding binding, FetchedVariables fields) {
    super(thread.getDebugTarget());
    this.binding = binding;
    this.fields = fields;
  }

  Binding binding() {
    return binding;
  }

  FetchedVariables fields() {
    return fields;
  }

  @Override
  public String getReferenceTypeName() {
    return binding.type();
  }

  @Override
  public String getValueString() {
    return binding.text();
  }

  @Override
  public boolean isAllocated() {
    return true;
  }

  @Override
  public IVariable[] getVariables() {
    return hasVariables() ? fields.get() : new IVariable[0];
  }

  @Override
  public boolean hasVariables() {
    return binding.reference() != 0;
  }
}
