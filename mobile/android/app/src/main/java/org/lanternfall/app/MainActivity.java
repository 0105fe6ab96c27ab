package org.lanternfall.app;

import android.app.Activity;
import android.app.AlertDialog;
import android.graphics.Color;
import android.os.Build;
import android.os.Bundle;
import android.os.LocaleList;
import android.view.DisplayCutout;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.WindowManager;
import android.widget.FrameLayout;

import java.util.Locale;

import org.lanternfall.ebitenmobileview.Ebitenmobileview;
import org.lanternfall.mobile.EbitenView;
import org.lanternfall.mobile.Mobile;

/** Shows the game and tells it what the system does. */
public class MainActivity extends Activity {
    private EbitenView view;
    private boolean failed;

    @Override
    protected void onCreate(Bundle savedState) {
        super.onCreate(savedState);
        getWindow().addFlags(WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON);
        // The view comes first, because it gives Go the Android context.
        view = new EbitenView(this) {
            @Override
            protected void onErrorOnGameUpdate(Exception e) {
                showFailure(e);
            }
        };
        try {
            Mobile.setLanguages(Build.VERSION.SDK_INT >= Build.VERSION_CODES.N
                    ? LocaleList.getDefault().toLanguageTags() : Locale.getDefault().toLanguageTag());
            Mobile.start(getFilesDir().getAbsolutePath());
            setContentView(clearOfCutouts(view));
        } catch (Exception e) {
            showFailure(e);
        }
    }

    // From Android 15 a window always reaches under the camera, which would hide part of the HUD.
    private View clearOfCutouts(View game) {
        FrameLayout container = new FrameLayout(this);
        container.setBackgroundColor(Color.BLACK);
        container.addView(game);
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.P) {
            container.setOnApplyWindowInsetsListener((padded, insets) -> {
                DisplayCutout cutout = insets.getDisplayCutout();
                if (cutout == null) {
                    padded.setPadding(0, 0, 0, 0);
                } else {
                    padded.setPadding(cutout.getSafeInsetLeft(), cutout.getSafeInsetTop(),
                            cutout.getSafeInsetRight(), cutout.getSafeInsetBottom());
                }
                return insets;
            });
        }
        return container;
    }

    private void showFailure(Exception e) {
        if (failed) {
            return; // the first cause is the real one
        }
        failed = true;
        new AlertDialog.Builder(this)
                .setTitle("Lanternfall stopped")
                .setMessage(Mobile.failed(String.valueOf(e.getMessage())))
                .setCancelable(false)
                .setPositiveButton("Close", (dialog, button) -> {
                    finishAndRemoveTask();
                    System.exit(0); // a game cannot start twice in one process
                })
                .show();
    }

    @Override
    protected void onPause() {
        super.onPause();
        Mobile.suspend();
        view.suspendGame();
    }

    @Override
    protected void onResume() {
        super.onResume();
        view.resumeGame();
        Mobile.resume();
    }

    @Override
    @SuppressWarnings("deprecation") // its replacement needs Android 11
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (focused) {
            view.setSystemUiVisibility(View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                    | View.SYSTEM_UI_FLAG_FULLSCREEN | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION);
            Mobile.resume();
        } else {
            Mobile.suspend(); // the notification shade is down
        }
    }

    // The view takes every key, so Back and the volume are taken out before it.
    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        switch (event.getKeyCode()) {
            case KeyEvent.KEYCODE_BACK:
                if (event.getAction() == KeyEvent.ACTION_UP && !event.isCanceled() && !Mobile.back()) {
                    moveTaskToBack(true);
                }
                return true;
            case KeyEvent.KEYCODE_VOLUME_UP:
            case KeyEvent.KEYCODE_VOLUME_DOWN:
            case KeyEvent.KEYCODE_VOLUME_MUTE:
                return false;
            default:
                return super.dispatchKeyEvent(event);
        }
    }

    // Ebitengine ignores a cancelled gesture, which would leave the stick held.
    @Override
    public boolean dispatchTouchEvent(MotionEvent event) {
        boolean handled = super.dispatchTouchEvent(event);
        if (event.getActionMasked() == MotionEvent.ACTION_CANCEL) {
            for (int i = 0; i < event.getPointerCount(); i++) {
                Ebitenmobileview.updateTouchesOnAndroid(MotionEvent.ACTION_UP, event.getPointerId(i), 0, 0);
            }
        }
        return handled;
    }
}
