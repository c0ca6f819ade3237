package org.dawnsmith.ui.internal;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ILog;
import org.eclipse.swt.widgets.Widget;

/** Tells listeners of an event, on the UI thread. One that fails is logged and stops no other. */
public final class UiEvent<T> {
  private final List<Consumer<T>> listeners = new CopyOnWriteArrayList<>();

  /** Listens until the returned action is run. */
  public Runnable listen(Consumer<T> listener) {
    listeners.add(listener);
    return () -> listeners.remove(listener);
  }

  /** Listens for as long as a widget exists. */
  public void listen(Widget owner, Consumer<T> listener) {
    Runnable stop = listen(listener);
    owner.addDisposeListener(event -> stop.run());
  }

  public void fire(T event) {
    for (Consumer<T> listener : listeners) {
      try {
        if (listeners.contains(listener)) { // An earlier listener may have disposed of it.
          listener.accept(event);
        }
      } catch (RuntimeException e) {
        ILog.get().error("A listener failed", e);
      }
    }
  }
}
