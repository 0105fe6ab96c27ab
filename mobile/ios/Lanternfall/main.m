// Shows the game and tells it what the system does.

#import <UIKit/UIKit.h>
#import <Mobile/Mobile.h>

// ShowFailure covers a window with the error that ended the game.
static void ShowFailure(UIWindow *window, NSError *error) {
  static BOOL failed;
  if (failed) {
    return;  // the first cause is the real one
  }
  failed = YES;
  UITextView *text = [[UITextView alloc] initWithFrame:window.bounds];
  text.autoresizingMask = UIViewAutoresizingFlexibleWidth | UIViewAutoresizingFlexibleHeight;
  text.editable = NO;
  text.font = [UIFont preferredFontForTextStyle:UIFontTextStyleBody];
  text.textContainerInset = UIEdgeInsetsMake(24, 64, 24, 64);
  text.text = [@"Lanternfall stopped.\n\n" stringByAppendingString:MobileFailed(error.localizedDescription)];
  [window addSubview:text];
}

@interface GameController : MobileEbitenViewController
@end

@implementation GameController

- (void)onErrorOnGameUpdate:(NSError *)error {
  // An error may come before the view is in its window.
  dispatch_async(dispatch_get_main_queue(), ^{
    ShowFailure(self.view.window, error);
  });
}

@end

// RootController keeps the game clear of the notch and the system's gestures.
@interface RootController : UIViewController
@property(nonatomic, strong) MobileEbitenViewController *game;
@end

@implementation RootController

- (void)viewDidLoad {
  [super viewDidLoad];
  self.view.backgroundColor = UIColor.blackColor;
  self.game = [[GameController alloc] initWithNibName:nil bundle:nil];
  [self addChildViewController:self.game];
  // Ebitengine copies its view's frame to a subview, which would apply an inset twice.
  // So a container takes the inset, and the game's view starts at its corner.
  UIView *container = [[UIView alloc] initWithFrame:self.view.bounds];
  container.translatesAutoresizingMaskIntoConstraints = NO;
  [self.view addSubview:container];
  UIView *view = self.game.view;
  view.multipleTouchEnabled = YES;
  view.frame = container.bounds;
  view.autoresizingMask = UIViewAutoresizingFlexibleWidth | UIViewAutoresizingFlexibleHeight;
  [container addSubview:view];
  [NSLayoutConstraint activateConstraints:@[
    [container.leadingAnchor constraintEqualToAnchor:self.view.safeAreaLayoutGuide.leadingAnchor],
    [container.trailingAnchor constraintEqualToAnchor:self.view.safeAreaLayoutGuide.trailingAnchor],
    [container.topAnchor constraintEqualToAnchor:self.view.topAnchor],
    [container.bottomAnchor constraintEqualToAnchor:self.view.bottomAnchor],
  ]];
  [self.game didMoveToParentViewController:self];
}

- (BOOL)prefersStatusBarHidden {
  return YES;
}

- (UIRectEdge)preferredScreenEdgesDeferringSystemGestures {
  return UIRectEdgeAll;
}

@end

@interface SceneDelegate : UIResponder <UIWindowSceneDelegate>
@property(nonatomic, strong) UIWindow *window;
@property(nonatomic, strong) RootController *root;
@end

@implementation SceneDelegate

- (void)scene:(UIScene *)scene
    willConnectToSession:(UISceneSession *)session
                 options:(UISceneConnectionOptions *)options {
  // Documents shows in the Files app, so players can add levels.
  NSString *folder = NSSearchPathForDirectoriesInDomains(NSDocumentDirectory, NSUserDomainMask, YES).firstObject;
  MobileSetLanguages([NSLocale.preferredLanguages componentsJoinedByString:@","]);
  NSError *error = nil;
  self.root = MobileStart(folder, &error) ? [[RootController alloc] init] : nil;
  self.window = [[UIWindow alloc] initWithWindowScene:(UIWindowScene *)scene];
  self.window.rootViewController = self.root ?: [[UIViewController alloc] init];
  [self.window makeKeyAndVisible];
  if (!self.root) {
    ShowFailure(self.window, error);
  }
  UIApplication.sharedApplication.idleTimerDisabled = YES;
}

- (void)sceneWillResignActive:(UIScene *)scene {
  MobileSuspend();
  [self.root.game suspendGame];
}

- (void)sceneDidBecomeActive:(UIScene *)scene {
  [self.root.game resumeGame];
  MobileResume();
}

@end

@interface AppDelegate : UIResponder <UIApplicationDelegate>
@end

@implementation AppDelegate
@end

int main(int argc, char *argv[]) {
  @autoreleasepool {
    return UIApplicationMain(argc, argv, nil, NSStringFromClass(AppDelegate.class));
  }
}
