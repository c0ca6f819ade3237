package org.dawnsmith.ui.internal;

import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.bindings.Binding;
import org.eclipse.jface.bindings.TriggerSequence;
import org.eclipse.jface.bindings.keys.KeyBinding;
import org.eclipse.ui.keys.IBindingService;

/** Keeps our key scheme from overruling what a user has set in Eclipse's, which is its parent. */
@NonNullByDefault({})
public final class UserKeys {
  private static final String SCHEME = Ids.BUNDLE + ".keys";

  private UserKeys() {}

  /**
   * Moves into our scheme what the user has bound to its keys. An unbinding holds in any scheme.
   */
  public static void keep(IBindingService service) {
    List<Binding> all = List.of(service.getBindings());
    List<TriggerSequence> ours =
        all.stream()
            .filter(key -> key.getType() == Binding.SYSTEM && key.getSchemeId().equals(SCHEME))
            .map(Binding::getTriggerSequence)
            .toList();
    Predicate<Binding> isOverruled =
        key ->
            key.getType() == Binding.USER
                && key.getParameterizedCommand() != null
                && key.getSchemeId().equals(IBindingService.DEFAULT_DEFAULT_ACTIVE_SCHEME_ID)
                && ours.contains(key.getTriggerSequence());
    if (service.getActiveScheme().getId().equals(SCHEME) && all.stream().anyMatch(isOverruled)) {
      Stream<Binding> kept =
          all.stream().map(key -> isOverruled.test(key) ? moved((KeyBinding) key) : key);
      try {
        service.savePreferences(service.getActiveScheme(), kept.toArray(Binding[]::new));
      } catch (IOException e) {
        ILog.get().warn("Your key bindings were not saved", e);
      }
    }
  }

  private static Binding moved(KeyBinding key) {
    return new KeyBinding(
        key.getKeySequence(),
        key.getParameterizedCommand(),
        SCHEME,
        key.getContextId(),
        key.getLocale(),
        key.getPlatform(),
        null,
        Binding.USER);
  }
}
