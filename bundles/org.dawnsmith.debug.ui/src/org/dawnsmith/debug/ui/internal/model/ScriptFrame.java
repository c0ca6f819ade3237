package org.dawnsmith.debug.ui.internal.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.debug.internal.wire.ToIde.Call;
import org.eclipse.debug.core.model.IRegisterGroup;
import org.eclipse.debug.core.model.IStackFrame;
import org.eclipse.debug.core.model.IThread;
import org.eclipse.debug.core.model.IVariable;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** A call of a paused script. */
@NonNullByDefault({})
public final class ScriptFrame extends SteppedElement implements IStackFrame {
  private final ScriptThread thread;
  private volatile Call call;
  private volatile FetchedVariables variables;

  ScriptFrame(ScriptThread thread) {
    super(thread.getDebugTarget());
    this.thread = thread;
  }

  public Call call() {
    return call;
  }

  Path file() {
    return call.place().path();
  }

  Optional<String> textOf(List<String> names) {
    return names.isEmpty() ? Optional.empty() : variables.textOf(names);
  }

  boolean isIn(Call other) {
    return call.function().equals(other.function())
        && call.place().file().equals(other.place().file());
  }

  void moveTo(Call now, FetchedVariables next) {
    if (variables != null) {
      next.compareWith(variables);
    }
    call = now;
    variables = next;
  }

  @Override
  ScriptThread thread() {
    return thread;
  }

  @Override
  public IThread getThread() {
    return thread;
  }

  @Override
  public String getName() {
    return call.function();
  }

  @Override
  public IVariable[] getVariables() {
    return variables.get();
  }

  @Override
  public boolean hasVariables() {
    return getVariables().length > 0;
  }

  @Override
  public int getLineNumber() {
    return call.place().line();
  }

  @Override
  public int getCharStart() {
    return -1;
  }

  @Override
  public int getCharEnd() {
    return -1;
  }

  @Override
  public IRegisterGroup[] getRegisterGroups() {
    return new IRegisterGroup[0];
  }

  @Override
  public boolean hasRegisterGroups() {
    return false;
  }
}
